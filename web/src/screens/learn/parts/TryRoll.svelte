<!-- @component A practice turn, with each roll explained, and a roll of each kind to look at. -->
<script lang="ts">
  import Die from '../../../components/Die.svelte';
  import type { ScoredRoll } from '../../../lib/protocol';
  import { count } from '../../../lib/words';
  import { hits } from '../../../features/play/narration';
  import { Hand } from './hand.svelte';
  import Tray from './Tray.svelte';
  import { explain, kindName, KINDS, worth } from './wording';

  const { target, rolls }: { target: number; rolls: ScoredRoll[] } = $props();

  const hand = new Hand();
  let turn = $state.raw<ScoredRoll[]>([]);
  const last = $derived(turn[turn.length - 1]);
  const total = $derived(turn.reduce((sum, { points }) => sum + points, 0));

  /** The middle roll of a kind looks less arranged than its first. */
  const examples = $derived(
    KINDS.flatMap((kind) => {
      const alike = rolls.filter(({ score }) => score === kind);
      return alike[Math.floor(alike.length / 2)] ?? [];
    }),
  );

  function landed(faces: readonly number[]): void {
    const roll = rolls.find(({ dice }) => dice.join() === faces.join());
    if (roll) turn = last?.again ? [...turn, roll] : [roll];
  }

  function detail(): string {
    if (!last) return 'Press Roll, and we will tell you what you scored.';
    const sum = turn.length > 1 ? ` That makes ${count(total, 'point')} this turn.` : '';
    return explain(last) + sum;
  }
</script>

<Tray
  {hand}
  hits={last ? hits(last, target) : []}
  headline={last ? `${kindName(last.score, target)}: ${worth(last)}` : `Roll for ${target}s`}
  detail={detail()}
/>
<button class="button primary big" data-repeats onclick={() => hand.roll(landed)}>
  {!last ? 'Roll' : last.again ? 'Roll again' : 'Take another turn'}
</button>

<h2>What scores</h2>
<ul class="card plain-list stack">
  {#each examples as roll (roll.score)}
    {const lit = $derived(hits(roll, target))}
    <li class="row">
      <span class="dice" role="img" aria-label={roll.dice.join(', ')}>
        {#each roll.dice as face, i (i)}<Die {face} hit={lit[i]} size="36px" />{/each}
      </span>
      <span>
        <b>{kindName(roll.score, target)}</b><br />
        {roll.again ? worth(roll) : 'Pass the dice'}
      </span>
    </li>
  {/each}
</ul>

<style>
  h2 {
    margin-top: 22px;
  }

  li {
    line-height: 1.15;
  }

  .dice {
    display: flex;
    gap: 5px;
  }
</style>
