<!-- @component How the game ended, and what went well. It lists no prizes, since no computer can win one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Confetti from '../../../components/Confetti.svelte';
  import WholeWords from '../../../components/WholeWords.svelte';
  import { landHere } from '../../../lib/announce';
  import type { View } from '../../../lib/protocol';
  import { ROOT } from '../../../lib/router.svelte';
  import { play } from '../../../lib/sound';
  import { after } from '../../../features/own-game/opponents';
  import { playComputer, playTogether } from '../../../features/own-game/start';
  import ScoreCard from '../../../features/play/ScoreCard.svelte';
  import Face from '../../../features/players/Face.svelte';
  import { drawingOf, named, people } from '../../../features/players/people.svelte';
  import Share from '../../../features/prizes/Share.svelte';
  import { gameIn, gamesOf, savedRecord } from '../../../features/record/record';
  import { against, among, tallyLine } from '../../../features/record/tallies';
  import Bubble from './Bubble.svelte';
  import { cheers } from './cheers';
  import Earned from './Earned.svelte';
  import { goodbye } from './table-talk';
  import { headline, reason } from './verdict';

  interface Props {
    id: string;
    view: View;
    /** She has not seen how it ended before. */
    fresh: boolean;
    talk: boolean;
    onopen: (sheet: 'statistics' | 'name') => void;
  }

  const { id, view, fresh, talk, onopen }: Props = $props();
  const { party, card, results, standings = [] } = $derived(view);
  const together = $derived(party.kind === 'together');
  const champions = $derived(results?.champions ?? []);
  const cheering = $derived(champions.some(({ kind }) => kind === 'person'));

  const listed = $derived(
    standings.map(({ who }) => who).sort((a, b) => (a.guest ?? 0) - (b.guest ?? 0)),
  );
  const namesOf = (kind: string): string[] =>
    listed.filter((who) => who.kind === kind).map(({ name }) => name);
  const computers = $derived(namesOf('computer'));
  const rival = $derived(together || computers.length > 1 ? undefined : computers[0]);
  const speaker = $derived(champions.find(({ kind }) => kind === 'computer')?.name ?? computers[0]);
  const remark = $derived(
    talk &&
      speaker &&
      goodbye(
        speaker,
        champions.every(({ kind }) => kind === 'person'),
        view.table?.turn ?? 0,
      ),
  );

  // The game is counted once the standings have come.
  const record = $derived(standings && savedRecord.read());
  const counted = $derived(gameIn(record.games[id]));
  /** Her record as it stood when this game ended. */
  const games = $derived(counted.kind ? gamesOf(record).filter(({ at }) => at <= counted.at) : []);
  const tally = $derived.by((): [string, number][] => {
    if (!counted.kind) return [];
    if (together) return among(games, counted.people, [...counted.people, ...computers]);
    if (!rival) return [];
    const [won, lost] = against(games, rival);
    return [
      [people.own || 'You', won],
      [rival, lost],
    ];
  });

  let watching = $state(untrack(() => fresh));
  const deciding = $derived(watching && Boolean(results?.first_place_roll_off));

  $effect(() => {
    if (cheering && !deciding) untrack(() => play('bunco'));
  });

  function again(): void {
    if (!together) return void playComputer(computers, party.rules);
    // The next in line opens.
    const [opener = '', ...others] = counted.kind ? counted.people : namesOf('person');
    void playTogether([...others, opener], computers, party.rules);
  }
</script>

{#if deciding && results}
  {#await import('./Decider.svelte') then { default: Decider }}
    <Decider {results} ondone={() => (watching = false)} />
  {/await}
{:else if standings.length}
  <main class="page">
    <div class="felt stack centred" role="status">
      <div class="faces">
        {#each champions as who (who.guest)}
          <Face drawing={drawingOf(named(view, who))} mood="glad" />
        {/each}
      </div>
      <h1 {@attach landHere}><WholeWords text={headline(view, people.own)} /></h1>
      <p><b>{reason(view)}</b></p>
      {#if remark}<Bubble {remark} />{/if}
    </div>
    {#if cheering}<Confetti />{/if}
    {#if tally.length}
      <p class="card centred">
        <span class="muted">Games won</span>
        <span class="display tally">
          {tallyLine(tally)}
        </span>
      </p>
    {/if}
    {#if !together}
      <ul class="plain-list centred" aria-label="What went well">
        {#each cheers(view, games, record.best) as line (line)}<li><b>{line}</b></li>{/each}
      </ul>
    {/if}
    <Earned {games} />
    {#if card}<ScoreCard {view} {card} ownName={people.own} />{/if}
    <div class="row fill">
      {#if together}
        <a class="button" href="{ROOT}/together">Change players</a>
      {:else if !people.own}
        <button class="button" onclick={() => onopen('name')}>Add your name</button>
      {/if}
      {#if rival}
        {const next = $derived(after(rival, people.own))}
        <button class="button" onclick={() => playComputer([next], party.rules)}>
          Play {next} next
        </button>
      {/if}
      {#if results?.first_place_roll_off}
        <button class="button" onclick={() => (watching = true)}>Watch the roll-off</button>
      {/if}
      <button class="button" onclick={() => onopen('statistics')}>Statistics</button>
      <a class="button" href="{ROOT}/record">Your record</a>
      {#if results?.key}<Share solo resultsKey={results.key} />{/if}
      <a class="button" href="{ROOT}/">Home page</a>
    </div>
    <div class="dock">
      <button class="button primary big" onclick={again}>
        {together ? 'Rematch' : 'Play again'}
      </button>
    </div>
  </main>
{/if}

<style>
  main {
    min-height: min(100vh, 46rem);
  }

  .felt {
    --face: 84px;
    gap: 6px;
  }

  .faces,
  h1 {
    animation: rise 0.5s cubic-bezier(0.2, 1.5, 0.5, 1);
  }

  h1 {
    font-size: min(2.2rem, 11vw);
  }

  .tally {
    display: block;
    font-size: 1.5rem;
  }

  @keyframes rise {
    from {
      transform: scale(0.4);
    }
  }
</style>
