<script lang="ts">
  import { onMount } from 'svelte';
  import Confetti from '../../../components/Confetti.svelte';
  import Icon from '../../../components/Icon.svelte';
  import Standings from '../../../components/Standings.svelte';
  import { landHere } from '../../../lib/announce';
  import type { Outcome, View } from '../../../lib/protocol';
  import { play } from '../../../lib/sound';
  import { count, list, ordinal } from '../../../lib/words';
  import Luck from '../../../features/fair-dice/Luck.svelte';
  import ScoreCard from '../../../features/play/ScoreCard.svelte';
  import { readRecord, recordLine } from '../../../features/solo/record';
  import { startGame } from '../../../features/solo/start';

  interface Props {
    view: View;
    outcome: Outcome;
    onhistory: () => void;
  }

  const { view, outcome, onhistory }: Props = $props();
  const { party, card, me, results, standings = [] } = $derived(view);
  const record = readRecord();
  const firstGame = record.won + record.lost + record.draw < 2;
  const won = $derived(outcome.verdict === 'won');

  const headline = $derived.by(() => {
    if (won) return 'You win!';
    if (outcome.verdict === 'draw') return 'It’s a draw';
    const champions = results?.champions.map(({ name }) => name) ?? [];
    return `${list(champions)} ${champions.length > 1 ? 'win' : 'wins'}`;
  });

  const reason = $derived.by(() => {
    const [first, second, third] = standings;
    if (!first || !second) return '';
    if (third || !party.standard)
      return `You came ${ordinal(outcome.place)} of ${standings.length}.`;
    if (first.wins !== second.wins) return `${count(first.wins, 'round')} to ${second.wins}.`;
    return `${count(first.wins, 'round')} each, and ${first.points} points to ${second.points}.`;
  });

  onMount(() => {
    if (won) play('bunco');
  });
</script>

<main class="page">
  <div class="felt centred" role="status">
    <Icon name={won ? 'trophy' : 'bell'} size="72px" gold />
    <h1 {@attach landHere}>{headline}</h1>
    <p><b>{reason}</b></p>
    {#if party.standard && !firstGame && outcome.points === record.best}
      <p class="muted">{outcome.points} points is your best total!</p>
    {/if}
  </div>
  {#if won}<Confetti />{/if}
  {#if card}<ScoreCard {view} {card} />{/if}
  <Standings solo {standings} columns={party.columns.standings} me={me.guest} />
  {#if results?.prizes.length}
    <ul class="card plain-list" aria-label="Prizes">
      {#each results.prizes as { title, winners }, i (i)}
        {const names = $derived(
          winners.map(({ who }) => (who.guest === me.guest ? 'You' : who.name)),
        )}
        <li>{title}: <b>{list(names) || 'nobody'}</b></li>
      {/each}
    </ul>
  {/if}
  {#if party.standard}<p class="muted centred">{recordLine(record)}</p>{/if}
  <Luck solo {standings} resultsKey={results?.key} me={me.guest} />
  <div class="row fill">
    <button class="button" onclick={onhistory}>Every roll</button>
    <a class="button" href="/">Home page</a>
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
