<!-- @component A party on everyone's own phones, from its lobby to its prizes. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Connection } from '../../../lib/connection.svelte';
  import type { View } from '../../../lib/protocol';
  import { buzz, play } from '../../../lib/sound';
  import Play from '../../../features/play/Play.svelte';
  import JoinForm from '../../../features/joining/JoinForm.svelte';
  import NotMe from '../../../features/joining/NotMe.svelte';
  import StandIn from '../../../features/joining/StandIn.svelte';
  import Lobby from './Lobby.svelte';
  import Reactions from './Reactions.svelte';

  const { connection, view }: { connection: Connection; view: View } = $props();
  const { me, party } = $derived(view);
  const phase = $derived(view.room.phase);
  const hosting = $derived(me.host !== null);

  /** A latecomer is asked her name first, before the game fills her screen. */
  let watching = $state(false);
  const underway = $derived(['picking', 'playing', 'between'].includes(phase));
  const arriving = $derived(underway && me.guest === null && !hosting && !watching);

  let open = $state<'standings' | 'host' | 'event' | null>(null);
  const close = (): null => (open = null);

  /** The final standings would give the prizes away. A host may check them beforehand. */
  const secret = $derived(phase === 'prizes' || (view.room.next?.type === 'prizes' && !hosting));

  // Guests never download the host's screens.
  let hostScreens = $state.raw<typeof import('./host-parts')>();
  const host = $derived(hosting ? hostScreens : undefined);
  $effect(() => {
    if (hosting) void import('./host-parts').then((screens) => (hostScreens = screens));
  });

  let gathering = false;
  $effect(() => {
    if (gathering && phase !== 'lobby') {
      untrack(() => party.settings.quiet_phones || play('bell'));
      buzz(200);
      scrollTo(0, 0);
    }
    gathering = phase === 'lobby';
  });
</script>

{#snippet standingsButton()}
  {#if !secret}<button class="button" onclick={() => (open = 'standings')}>Standings</button>{/if}
{/snippet}

{#snippet hostButton()}
  {#if host}
    <button class="button" onclick={() => (open = 'host')}>Host controls</button>
  {/if}
{/snippet}

{#snippet tools()}
  {#if host}<host.OpenTools {view} onopen={() => (open = 'event')} />{/if}
{/snippet}

{#if host}<host.OwnSeat {connection} {view} />{/if}
{#if view.room.draw && open !== 'event'}
  {const draw = $derived(view.room.draw)}
  {#await import('../../../features/room/Draw.svelte') then { default: Draw }}
    <aside class="stack">
      {#key draw.draw}<Draw {connection} {draw} />{/key}{@render tools()}
    </aside>
  {/await}
{/if}
{#if view.room.final && phase === 'between'}
  {const story = $derived(view.room.final)}
  {#await import('./InFinal.svelte') then { default: InFinal }}
    <InFinal {connection} {view} {story}>
      {#if host}<host.NextStep {connection} {view} />{/if}
      <div class="row fill">{@render standingsButton()}{@render hostButton()}</div>
    </InFinal>
  {/await}
{:else if phase !== 'lobby' && !arriving}
  <Play {connection} {view}>
    {#snippet menu()}
      <div class="row fill">{@render standingsButton()}{@render hostButton()}</div>
      {#if me.here}
        <button class="button" onclick={() => connection.act({ type: 'leave' })}>
          Leave the game
        </button>
      {:else if me.guest !== null}
        <p role="status">You have left the game. Your scores are kept.</p>
      {/if}
      <NotMe {connection} {view} />
      <StandIn {connection} {view} />
    {/snippet}
    {#snippet extra()}
      {#if host}<host.NextStep {connection} {view} />{/if}
      {#if view.room.paused}<StandIn {connection} {view} />{/if}
      {#if !me.here}<JoinForm {connection} {view} />{/if}
      <div class="row fill">{@render standingsButton()}{@render hostButton()}</div>
      <Reactions {connection} {view} />
    {/snippet}
    {#snippet finale()}
      {#await import('../../../features/prizes/Ceremony.svelte') then { default: Ceremony }}
        <Ceremony {connection} {view} tools={hostButton}>
          {#snippet extra()}
            {#if host && phase === 'finished'}
              {#if me.host === 'host'}<host.NextMonth {connection} />{/if}
              {@render hostButton()}
            {/if}
            {#if view.room.paused}<StandIn {connection} {view} />{/if}
          {/snippet}
        </Ceremony>
      {/await}
    {/snippet}
  </Play>
{:else if host}
  <host.HostLobby {connection} {view} {tools} oncontrols={() => (open = 'host')} />
{:else if !hosting}
  <Lobby {connection} {view} onwatch={arriving ? () => (watching = true) : undefined} />
{/if}

{#if host}<host.Hosting {connection} {view} />{/if}

{#if open === 'host' && host}
  <host.Controls {connection} {view} onclose={close}>{@render tools()}</host.Controls>
{:else if open === 'event' && host}
  {#await host.loadTools() then { default: Tools }}
    <Tools {connection} {view} onclose={close} />
  {/await}
{:else if open === 'standings' && !secret}
  {#await import('../../../features/room/StandingsDialog.svelte') then { default: StandingsDialog }}
    <StandingsDialog {connection} {view} onclose={close} />
  {/await}
{/if}

<style>
  aside {
    max-width: 32rem;
    margin: 0 auto;
    padding: var(--gap) 14px 0;
  }
</style>
