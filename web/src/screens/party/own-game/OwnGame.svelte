<!-- @component A game on one device, against the computer or together, and then its result. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Choice from '../../../components/Choice.svelte';
  import Dialog from '../../../components/Dialog.svelte';
  import Switch from '../../../components/Switch.svelte';
  import type { Connection } from '../../../lib/connection.svelte';
  import type { Speed, View } from '../../../lib/protocol';
  import { stored } from '../../../lib/storage';
  import { hasSeenEnd } from '../../../lib/visits.svelte';
  import { SPEEDS } from '../../../lib/words';
  import Header from '../../../features/play/Header.svelte';
  import MainButton from '../../../features/play/MainButton.svelte';
  import Notes from '../../../features/play/Notes.svelte';
  import RollLog from '../../../features/play/RollLog.svelte';
  import ScoreCard from '../../../features/play/ScoreCard.svelte';
  import { watchPlay } from '../../../features/play/watch.svelte';
  import { people } from '../../../features/players/people.svelte';
  import { countGame } from '../../../features/record/count';
  import { speed } from '../../../features/own-game/start';
  import Result from './Result.svelte';
  import Stage from './Stage.svelte';
  import { tableTalk } from './table-talk';

  const { connection, view: live }: { connection: Connection; view: View } = $props();
  const playback = untrack(() => watchPlay(connection.party, () => live));
  const { shown: view, ahead } = $derived(playback);
  const { party, table, card } = $derived(view);
  const hasComputers = $derived(table?.seats.some(({ kind }) => kind === 'computer'));

  let open = $state<'statistics' | 'name' | null>(null);
  const close = (): null => (open = null);
  const fresh = untrack(() => !hasSeenEnd(connection.party));

  const unfolded = stored('rolls-open', (found) => found === true);
  let showsRolls = $state(unfolded.read());
  let talk = $state(tableTalk.read());

  function setSpeed(chosen: Speed): void {
    speed.write(chosen);
    void connection.act({ type: 'set_settings', settings: { ...party.settings, speed: chosen } });
  }

  $effect(() => connection.follow('standings'));
  $effect.pre(() => {
    if (live.room.phase === 'finished') countGame(connection.party, live, people);
  });
</script>

{#snippet menu()}
  {#if hasComputers}
    <Switch
      label="Table talk"
      hint="The computers chat as they play"
      bind:checked={talk}
      onchange={tableTalk.write}
    />
    <Choice label="Speed" options={SPEEDS} value={party.settings.speed} onchange={setSpeed} />
  {/if}
  <button class="button" onclick={() => (open = 'statistics')}>Statistics</button>
  {#if party.kind === 'solo'}
    <button class="button" onclick={() => (open = 'name')}>Your name and picture</button>
  {/if}
{/snippet}

{#if playback.over}
  <Result id={connection.party} view={live} {fresh} {talk} onopen={(it) => (open = it)} />
{:else}
  <main class="page">
    <Header {connection} {view} {ahead} {menu} />
    {#if ahead}
      {#await import('../../../features/play/NextRound.svelte') then { default: NextRound }}
        <NextRound {connection} {view} />
      {/await}
    {:else if table}
      <Stage {playback} {table} {talk} compact={showsRolls} onname={() => (open = 'name')} />
    {/if}
    <div class="side">
      <Notes {connection} {view} {ahead} />
      <details
        open={showsRolls}
        ontoggle={(it) => unfolded.write((showsRolls = it.currentTarget.open))}
      >
        <summary class="muted">Score card and rolls</summary>
        {#if showsRolls}
          <div class="stack">
            {#if card}<ScoreCard {view} {card} ownName={people.own} latest />{/if}
            {#if !ahead}<RollLog {view} rolls={playback.log} />{/if}
          </div>
        {/if}
      </details>
    </div>
    <MainButton {connection} {playback} />
  </main>
{/if}

{#if open === 'statistics'}
  <Dialog title="Statistics" onclose={close}>
    {#await import('./Statistics.svelte') then { default: Statistics }}
      <Statistics {connection} view={live} />
    {/await}
  </Dialog>
{:else if open === 'name'}
  {#await import('../../../features/players/PlayerDialog.svelte') then { default: PlayerDialog }}
    <PlayerDialog own onclose={close} />
  {/await}
{/if}

<style>
  main {
    --die: min(21.5vw, 12vh, 104px);
    --log: 9rem;
    gap: 10px;
    max-width: 44rem;
  }

  summary {
    margin-bottom: -12px;
    text-align: center;
  }

  [open] summary {
    margin-bottom: 0;
  }

  /* A phone held sideways: the felt takes the left, and the button goes under the right thumb. */
  @media (min-width: 35em) and (max-height: 30em) {
    main {
      display: grid;
      grid-template: auto 1fr auto / minmax(0, 6fr) minmax(0, 5fr);
      max-width: none;
    }

    main > :global(.felt) {
      grid-area: 1 / 1 / 4;
    }
  }
</style>
