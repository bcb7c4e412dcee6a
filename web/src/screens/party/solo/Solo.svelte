<!-- @component A game against the computer: the ordinary player's screen, and then the result. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Choice from '../../../components/Choice.svelte';
  import Dialog from '../../../components/Dialog.svelte';
  import type { Connection } from '../../../lib/connection.svelte';
  import type { Speed, View } from '../../../lib/protocol';
  import { hasSeenEnd } from '../../../lib/visits.svelte';
  import { SPEEDS } from '../../../lib/words';
  import Play from '../../../features/play/Play.svelte';
  import { countGame } from '../../../features/solo/record';
  import { speed } from '../../../features/solo/start';

  const { connection, view }: { connection: Connection; view: View } = $props();
  let open = $state<'history' | 'standings' | null>(null);
  const close = (): null => (open = null);

  const fresh = untrack(() => !hasSeenEnd(connection.party));

  // Fetched ahead, so that it is there when the game ends.
  const ending = import('./Result.svelte');

  function setSpeed(chosen: Speed): void {
    speed.write(chosen);
    const settings = { ...view.party.settings, speed: chosen };
    void connection.act({ type: 'set_settings', settings });
  }

  $effect(() => connection.follow('standings'));
  $effect.pre(() => {
    if (view.me.outcome && view.party.standard) countGame(connection.party, view.me.outcome);
  });
</script>

<Play {connection} {view}>
  {#snippet menu()}
    <Choice label="Speed" options={SPEEDS} value={view.party.settings.speed} onchange={setSpeed} />
    {#if !view.party.standard}
      <button class="button" onclick={() => (open = 'standings')}>Standings</button>
    {/if}
    <button class="button" onclick={() => (open = 'history')}>Every roll</button>
  {/snippet}
  {#snippet finale()}
    {#await ending then { default: Result }}
      {#if view.me.outcome}
        <Result {view} {fresh} outcome={view.me.outcome} onhistory={() => (open = 'history')} />
      {/if}
    {/await}
  {/snippet}
</Play>

{#if open === 'history'}
  <Dialog title="Every roll" onclose={close}>
    {#await import('./History.svelte') then { default: History }}<History
        {connection}
        {view}
      />{/await}
  </Dialog>
{:else if open === 'standings'}
  {#await import('../../../features/room/StandingsDialog.svelte') then { default: StandingsDialog }}<StandingsDialog
      {connection}
      {view}
      onclose={close}
    />{/await}
{/if}
