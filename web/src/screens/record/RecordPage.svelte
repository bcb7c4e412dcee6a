<!-- @component Her record over every kind of game, and what it has earned. -->
<script lang="ts">
  import Confirm from '../../components/Confirm.svelte';
  import Icon from '../../components/Icon.svelte';
  import WholeWords from '../../components/WholeWords.svelte';
  import { landHere } from '../../lib/announce';
  import { ROOT } from '../../lib/router.svelte';
  import { count, isolated } from '../../lib/words';
  import Face from '../../features/players/Face.svelte';
  import { drawingOf, people } from '../../features/players/people.svelte';
  import PlayerDialog from '../../features/players/PlayerDialog.svelte';
  import { chooseLook, PLAIN } from '../../features/record/looks';
  import {
    gamesOf,
    played,
    resetRecord,
    savedRecord,
    sum,
    type Game,
  } from '../../features/record/record';
  import { longestStreak } from '../../features/record/tallies';
  import Milestones from './Milestones.svelte';
  import Rivals from './Rivals.svelte';

  let record = $state.raw(savedRecord.read());
  const games = $derived(gamesOf(record));
  let open = $state<'name' | 'reset' | null>(null);

  function close(): void {
    open = null;
    record = savedRecord.read();
  }

  const totals = $derived([
    [played(games), 'Game'],
    [record.won, 'Win'],
    [sum(games, ({ buncos }) => buncos), 'Bunco'],
  ]);
  const streak = $derived(longestStreak(games));

  function results(some: Game[]): string {
    const [won, lost, draw] = [
      sum(some, (it) => it.won),
      sum(some, (it) => it.lost),
      sum(some, (it) => it.draw),
    ];
    return `${count(won, 'win')}, ${count(lost, 'loss', 'losses')}${draw ? `, ${count(draw, 'tie')}` : ''}`;
  }

  const lines = $derived.by(() => {
    const of = (wanted: Game['kind']): Game[] =>
      games.filter(({ kind = 'solo' }) => kind === wanted);
    const [solo, together, parties] = [of('solo'), of('together'), of('party')];
    const firsts = (some: Game[]): string => {
      const won = sum(some, (it) => it.won + it.draw);
      return won ? `, ${count(won, 'first place')}` : '';
    };
    const best = record.best ? `, best total ${record.best}` : '';
    return [
      ['Against the computer', played(solo) && results(solo) + best],
      ['Together', together.length && count(together.length, 'game') + firsts(together)],
      ['At parties', parties.length && count(parties.length, 'night') + firsts(parties)],
      ['Longest streak', streak > 1 && `${streak} wins in a row`],
    ].filter(([, figure]) => figure);
  });

  function reset(): void {
    resetRecord();
    PLAIN.forEach(chooseLook);
    close();
  }
</script>

<svelte:head><title>Your record · Bunco</title></svelte:head>

<main class="page">
  <nav><a class="button quiet" href="{ROOT}/"><Icon name="back" />Home</a></nav>
  <header class="felt stack centred">
    <div><Face drawing={drawingOf({ name: people.own, kind: 'person' })} mood="glad" /></div>
    <h1 {@attach landHere}>
      <WholeWords text={people.own ? `${isolated(people.own)}’s record` : 'Your record'} />
    </h1>
    <dl class="row fill">
      {#each totals as [figure, label] (label)}
        <div>
          <dt>{label}{figure === 1 ? '' : 's'}</dt>
          <dd class="display">{figure}</dd>
        </div>
      {/each}
    </dl>
  </header>
  <button class="button" onclick={() => (open = 'name')}>
    {people.own ? 'Change' : 'Add'} your name and picture
  </button>

  {#if lines.length}
    <dl class="card stack">
      {#each lines as [label, figure] (label)}
        <div>
          <dt><b>{label}</b></dt>
          <dd>{figure}</dd>
        </div>
      {/each}
    </dl>
  {:else}
    <p class="centred">Finish a game of any kind, and it shows up here.</p>
  {/if}

  <Rivals {games} />
  {#key record}<Milestones {games} />{/key}

  <p class="muted">
    Your record is kept only in this browser. <a href="{ROOT}/backup">A backup</a> moves it to a new phone.
  </p>
  {#if played(games)}
    <button class="button quiet" onclick={() => (open = 'reset')}>Reset my record</button>
  {/if}
</main>

{#if open === 'name'}
  <PlayerDialog own onclose={close} />
{:else if open === 'reset'}
  <Confirm
    title="Reset your record?"
    consequence="Your games, Buncos and tallies go back to zero, and you earn your dice and felts again. Only a backup can bring them back."
    yes="Yes, reset it"
    onyes={reset}
    onclose={close}
  />
{/if}

<style>
  header {
    --face: 72px;
    gap: 6px;
  }

  .fill div {
    display: flex;
    flex-direction: column-reverse;
  }

  .display {
    font-size: 2rem;
    color: var(--gold);
  }
</style>
