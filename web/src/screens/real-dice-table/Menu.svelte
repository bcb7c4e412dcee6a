<script lang="ts">
  import Dialog from '../../components/Dialog.svelte';
  import Switch from '../../components/Switch.svelte';
  import type { View, Who } from '../../lib/protocol';
  import { ROOT, router } from '../../lib/router.svelte';
  import { settings } from '../../lib/settings.svelte';
  import Summary from '../../features/rules/Summary.svelte';
  import type { Scorekeeper } from './scorekeeper.svelte';
  import Partners from './Partners.svelte';
  import RingBell from './RingBell.svelte';
  import RunningCard from './RunningCard.svelte';
  import { openGame } from './saved';
  import { inPairs } from '../../features/real-dice/seats';
  import { tapLine } from '../../features/real-dice/wording';

  const { keeper, view, onclose }: { keeper: Scorekeeper; view: View; onclose: () => void } =
    $props();
  const { connection, sheet } = $derived(keeper);
  const quick = $derived(view.party.kind === 'quick_scorer');
  const teams = $derived(
    (view.card?.rows ?? []).map(({ who }) => who).sort((a, b) => (a.guest ?? 0) - (b.guest ?? 0)),
  );
  let open = $state<'entries' | 'partners' | 'rules' | 'new game' | null>(null);
  let renaming = $state.raw<Who | null>(null);
  const back = (): null => (open = null);

  function undoStart(): void {
    void connection.act({ type: 'undo_start', round: view.room.round });
    onclose();
  }

  function startOver(): void {
    openGame.clear();
    router.go('/scorer', { replace: true });
  }
</script>

<Dialog title="Menu" {onclose}>
  {#if !connection.online}
    <p class="card">
      <b>This phone is offline.</b> Your taps are safe, and are sent when it is back. If you lose
      this page, press Back or {quick ? 'open its link' : 'scan the table’s sign'} again.
    </p>
  {/if}
  <Switch label="Sound" bind:checked={settings.sound} />
  {#if quick}
    <RunningCard {view} />
    {#each teams as who (who.guest)}
      <button class="button" disabled={!connection.online} onclick={() => (renaming = who)}>
        Rename {who.name}
      </button>
    {/each}
    {#if view.room.played > 0 && sheet?.winner === null && !sheet.scored && !view.room.resumed}
      <button class="button" disabled={!connection.online} onclick={undoStart}>
        Back to the last round
      </button>
    {/if}
  {:else if !view.party.cards_only}
    <Switch
      label="We keep score on paper"
      hint="This phone only reports who won"
      bind:checked={keeper.onPaper}
    />
    <RingBell {keeper} {view} onring={onclose} />
  {/if}
  {#if sheet?.winner === null && inPairs(sheet)}
    <button class="button" onclick={() => (open = 'partners')}>We sat differently</button>
  {/if}
  {#if sheet}
    <button class="button" onclick={() => (open = 'entries')}>Who entered what</button>
  {/if}
  <button class="button" onclick={() => (open = 'rules')}>House rules</button>
  {#if quick}
    <button class="button" disabled={!connection.online} onclick={() => (open = 'new game')}>
      Start a new game
    </button>
    <a class="button" href="{ROOT}/">Home page</a>
  {:else if view.me.host}
    <a class="button" href="{ROOT}/party/{connection.party}">Back to hosting</a>
  {/if}
</Dialog>

<!-- What needs a connection anyway is fetched when it is wanted. -->
{#if typeof renaming?.guest === 'number'}
  {#await import('../../features/joining/Rename.svelte') then { default: Rename }}
    <Rename
      {connection}
      guest={renaming.guest}
      name={renaming.name}
      onclose={() => (renaming = null)}
    />
  {/await}
{:else if open === 'partners' && sheet}
  <Partners {keeper} {sheet} {onclose} />
{:else if open === 'entries' && sheet}
  <Dialog title="Who entered what" onclose={back}>
    <ol class="plain-list stack">
      {#each [...sheet.history].reverse() as { what, by }, i (i)}
        <li><b>{what}</b> <span class="muted">by {by}</span></li>
      {/each}
      {#each [...sheet.taps].reverse() as tap (tap.tap)}
        <li>
          <b>{tapLine(sheet, tap)}</b>
          <span class="muted">by {tap.by === view.me.author ? 'this phone' : tap.by}</span>
        </li>
      {/each}
    </ol>
    {#if sheet.taps.length + sheet.history.length === 0}<p>Nothing yet this round.</p>{/if}
  </Dialog>
{:else if open === 'rules'}
  <Dialog title="House rules" onclose={back}><Summary sections={view.party.summary} /></Dialog>
{:else if open === 'new game'}
  {#await import('../../components/Confirm.svelte') then { default: Confirm }}
    <Confirm
      title="Start a new game?"
      consequence="This game’s scores are cleared, and both teams start at 0."
      yes="Yes, start over"
      onyes={startOver}
      onclose={back}
    />
  {/await}
{/if}
