<!-- @component Chooses what a table's page shows as the night goes on. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { View } from '../../lib/protocol';
  import { buzz, play } from '../../lib/sound';
  import Bell from './Bell.svelte';
  import Between from './Between.svelte';
  import Header from './Header.svelte';
  import type { Scorekeeper } from './scorekeeper.svelte';
  import MovedOn from './MovedOn.svelte';
  import Paper from './Paper.svelte';
  import QuickRound from './QuickRound.svelte';
  import Scoring from './Scoring.svelte';
  import Status from './Status.svelte';

  const { keeper, view, reloadWorks }: { keeper: Scorekeeper; view: View; reloadWorks: boolean } =
    $props();
  const { room, party } = $derived(view);
  const sheet = $derived(keeper.sheet);
  const quick = $derived(party.kind === 'quick_scorer');

  const stage = $derived.by(() => {
    if (room.phase === 'prizes' || room.phase === 'finished') return 'between';
    if (party.cards_only) return room.phase === 'playing' ? 'cards' : 'between';
    if (keeper.unfinished) return 'moved on';
    if (sheet?.winner !== null || room.phase === 'picking') return 'between';
    return keeper.onPaper ? 'paper' : 'scoring';
  });
  const screen = $derived(`${stage} ${sheet?.round}`);

  /** A finger already on its way down must not press what has just appeared under it. */
  const SETTLE_MS = 500;
  let settled = $state(untrack(() => screen));
  $effect(() => {
    const shown = screen;
    const timer = setTimeout(() => (settled = shown), SETTLE_MS);
    return () => clearTimeout(timer);
  });

  /** The bell starts a round as well as ending it. */
  const ringing = $derived(
    room.bell ? `end ${room.round}` : room.phase === 'playing' ? `start ${room.round}` : '',
  );
  let [rung, round] = untrack(() => [ringing, room.round] as const);
  $effect(() => {
    const takenBack = ringing.replace('start', 'end') === rung || room.round < round;
    const isNew = ringing !== rung;
    [rung, round] = [ringing, room.round];
    if (!ringing || !isNew || takenBack) return;
    untrack(() => {
      if (!party.settings.quiet_phones) play('bell');
      buzz([200, 80, 200]);
    });
  });
</script>

<main class={['page', { wide: stage === 'scoring' }]}>
  <Header {keeper} {view} />
  {#key screen}
    <fieldset disabled={settled !== screen}>
      {#if stage === 'moved on' && keeper.unfinished}
        <MovedOn {keeper} {view} unfinished={keeper.unfinished} />
      {:else if stage === 'scoring' && sheet}
        <Scoring {keeper} {view} {sheet} />
      {:else if stage === 'paper' && sheet}
        <Paper {keeper} {view} {sheet} />
      {:else if stage === 'cards'}
        <Bell {keeper} {view} />
        <p>Tonight’s scores go on your own paper cards.</p>
      {:else if quick}
        <QuickRound {keeper} {view} />
      {:else}
        <Between {keeper} {view} />
      {/if}
    </fieldset>
  {/key}
  <Status {keeper} {view} {reloadWorks} scoring={stage === 'scoring' || stage === 'paper'} />
</main>

<style>
  main {
    --gap: 8px;
    position: relative;
    overflow-wrap: anywhere;
  }

  fieldset {
    display: contents;
  }

  fieldset :global(.button.quiet) {
    background: none;
  }

  @media (min-width: 35em) and (orientation: landscape) {
    .wide {
      max-width: 60rem;
    }
  }
</style>
