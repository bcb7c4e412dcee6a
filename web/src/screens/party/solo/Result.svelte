<!-- @component How the game ended. It lists no prizes, since no computer can win one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Confetti from '../../../components/Confetti.svelte';
  import Icon from '../../../components/Icon.svelte';
  import Standings from '../../../components/Standings.svelte';
  import { landHere } from '../../../lib/announce';
  import type { Outcome, View } from '../../../lib/protocol';
  import { play } from '../../../lib/sound';
  import Luck from '../../../features/fair-dice/Luck.svelte';
  import ScoreCard from '../../../features/play/ScoreCard.svelte';
  import Share from '../../../features/prizes/Share.svelte';
  import { readRecord, recordLine } from '../../../features/solo/record';
  import { startGame } from '../../../features/solo/start';
  import { ROOT } from '../../../lib/router.svelte';
  import Decider from './Decider.svelte';
  import { headline, reason } from './verdict';

  interface Props {
    view: View;
    outcome: Outcome;
    /** She has not seen how it ended before. */
    fresh: boolean;
    onhistory: () => void;
  }

  const { view, outcome, fresh, onhistory }: Props = $props();
  const { party, card, me, results, standings = [] } = $derived(view);
  const record = readRecord();
  const firstGame = record.won + record.lost + record.draw < 2;
  const won = $derived(outcome.verdict === 'won');

  let watching = $state(untrack(() => fresh));
  const deciding = $derived(watching && Boolean(results?.first_place_roll_off));

  $effect(() => {
    if (won && !deciding) untrack(() => play('bunco'));
  });
</script>

{#if deciding && results}
  <Decider {results} ondone={() => (watching = false)} />
{:else}
  <main class="page">
    <div class="felt centred" role="status">
      <Icon name={won ? 'trophy' : 'bell'} size="72px" gold />
      <h1 {@attach landHere}>{headline(view, outcome)}</h1>
      <p><b>{reason(view, outcome)}</b></p>
      {#if party.standard && !firstGame && outcome.points === record.best}
        <p class="muted">{outcome.points} points is your best total!</p>
      {/if}
    </div>
    {#if won}<Confetti />{/if}
    {#if card}<ScoreCard {view} {card} />{/if}
    <Standings solo {standings} columns={party.columns.standings} me={me.guest} />
    {#if results?.first_place_roll_off}
      <button class="button" onclick={() => (watching = true)}>Watch the roll-off</button>
    {/if}
    {#if party.standard}<p class="muted centred">{recordLine(record)}</p>{/if}
    <Luck solo {standings} resultsKey={results?.key} me={me.guest} />
    {#if results?.key}<Share solo resultsKey={results.key} />{/if}
    <div class="row fill">
      <button class="button" onclick={onhistory}>Every roll</button>
      <a class="button" href="{ROOT}/">Home page</a>
    </div>
    <div class="dock">
      <button
        class="button primary big"
        onclick={() => startGame({ rules: party.rules, players: standings.length })}
      >
        Play again
      </button>
    </div>
  </main>
{/if}

<style>
  main {
    min-height: min(100vh, 46rem);
  }

  h1 {
    margin-bottom: 4px;
    font-size: min(2.4rem, 15vw);
    animation: rise 0.5s cubic-bezier(0.2, 1.5, 0.5, 1);
  }

  @keyframes rise {
    from {
      transform: scale(0.4);
    }
  }
</style>
