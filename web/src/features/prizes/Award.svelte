<!-- @component One prize being given: a moment's suspense or its roll-off, then who won it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Confetti from '../../components/Confetti.svelte';
  import Icon from '../../components/Icon.svelte';
  import type { PrizeView } from '../../lib/protocol';
  import { play, type Sound } from '../../lib/sound';
  import { names } from '../../lib/words';
  import RollOff from './RollOff.svelte';
  import WholeWords from '../../components/WholeWords.svelte';
  import { worth } from './wording';

  interface Props {
    prize: PrizeView;
    /** Prizes that the same winners take with it. */
    comesWith?: PrizeView[];
    currency: string;
    /** How long it will stay on screen, as it first appears. */
    ms: number;
    silent: boolean;
    /** How many winners there is room to name. */
    most?: number;
  }

  const { prize, comesWith = [], currency, ms, silent, most }: Props = $props();

  const SUSPENSE_MS = 1200;
  /** Left after a roll-off, so that its winner has her moment. */
  const APPLAUSE_MS = 3500;
  const SLOWEST_ROLL_MS = 1100;
  /** Rather than go faster than this, a long roll-off starts nearer its end. */
  const FASTEST_ROLL_MS = 400;

  let told = $state(false);
  let rolled = $state(0);
  let rolling = $state(false);

  const winners = $derived(prize.winners.map(({ who }) => who));
  const happy = $derived(winners.length > 0 && !prize.forfeit);
  const who = $derived(names(winners, most) || 'Nobody this time');
  const rewards = $derived(
    [
      worth(prize, currency),
      ...comesWith.map((it) => [it.title, worth(it, currency)].filter(Boolean).join(': ')),
    ].filter(Boolean),
  );

  onMount(() => {
    let showing = true;
    const wait = (ms: number): Promise<void> => new Promise((done) => setTimeout(done, ms));
    const sound = (name: Sound): void => (silent || !showing ? undefined : play(name));

    async function present(): Promise<void> {
      const rolls = prize.roll_off?.rolls.length ?? 0;
      const spare = ms - APPLAUSE_MS - SUSPENSE_MS;
      const shown = Math.min(rolls, Math.max(0, Math.floor(spare / FASTEST_ROLL_MS)));
      const each = Math.min(SLOWEST_ROLL_MS, spare / shown);
      rolled = rolls - shown;
      if (spare > 0) await wait(SUSPENSE_MS / 2);
      while (showing && rolled < rolls) {
        rolling = true;
        sound('dice');
        await wait(each * 0.4);
        rolling = false;
        rolled += 1;
        await wait(each * 0.6);
      }
      if (spare > 0) await wait(SUSPENSE_MS / 2);
      told = true;
      sound(happy ? 'win' : 'lose');
    }

    void present();
    return () => (showing = false);
  });
</script>

<div class="award felt">
  {#if told || !prize.roll_off}<Icon name="trophy" size="3.6em" gold={happy || !told} />{/if}
  <h2>{prize.title}</h2>
  {#if !told && prize.roll_off}
    <RollOff rollOff={prize.roll_off} {rolled} {rolling} />
  {:else}
    <div class={['outcome', { told }]}>
      {#if !told}<p class="drum display" aria-hidden="true">Drum roll, please…</p>{/if}
      <p
        class={[
          'who display',
          { long: who.length > 24 || winners.length > 1, crowd: who.length > 60 },
        ]}
      >
        <WholeWords text={who} />
      </p>
      {#each rewards as reward, i (i)}<p
          class={[
            'reward display',
            { long: reward.length > 24 || rewards.length > 1, medium: reward.length > 12 },
          ]}
        >
          {reward}
        </p>{/each}
      {#if prize.reason}<p>{prize.reason}</p>{/if}
    </div>
  {/if}
</div>
<p class="unseen" role="status">{told ? `${prize.title}: ${who}. ${rewards.join('. ')}` : ''}</p>
{#if told && happy}<Confetti />{/if}

<style>
  .award,
  .outcome {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    max-width: 100%;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .award {
    --die: min(4em, 22vw);
    flex: 1;
    padding: 0.8em;
  }

  h2 {
    font-size: 1.6em;
  }

  .outcome {
    position: relative;
    width: 100%;
    visibility: hidden;
  }

  .drum {
    position: absolute;
    visibility: visible;
    font-size: 1.3em;
    color: var(--gold);
  }

  .told {
    visibility: visible;
    animation: arrive 0.5s cubic-bezier(0.2, 1.4, 0.5, 1);
  }

  .who {
    width: 100%;
    font-size: 2.8em;
    color: var(--gold);
  }

  .who.long {
    font-size: 1.8em;
  }

  .who.crowd {
    font-size: 1.3em;
  }

  .reward {
    padding: 0.2em 0.7em;
    border-radius: 0.8em;
    font-size: 1.7em;
    color: var(--plum);
    background: var(--cream);
  }

  .reward.medium {
    font-size: 1.25em;
  }

  .reward.long {
    font-size: 1em;
  }

  @media (max-height: 38em) {
    .award > :global(svg) {
      display: none;
    }
  }

  @keyframes arrive {
    from {
      transform: scale(0.4);
    }
  }
</style>
