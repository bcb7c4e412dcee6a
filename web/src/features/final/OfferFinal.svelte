<!-- @component After the last round: a host's way to start a final, or to call it off. -->
<script lang="ts">
  import Confirm from '../../components/Confirm.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import type { View } from '../../lib/protocol';

  const { connection, view }: { connection: Connection; view: View } = $props();
  const { room, party, pulse } = $derived(view);
  /** With fewer, nearly everyone would be in it. */
  const FEWEST = 8;
  const hasPrize = $derived(party.rules.prizes.some((prize) => prize.for === 'champion'));
  let open = $state<'start' | 'call_off'>();
  let paused = false;

  /** On phones the prizes would begin by themselves while she chooses. */
  function choose(): void {
    paused = party.kind === 'online' && !room.paused;
    if (paused) void connection.act({ type: 'pause', on: true });
    open = 'start';
  }

  function close(): void {
    if (paused && !room.final) void connection.act({ type: 'pause', on: false });
    [open, paused] = [undefined, false];
  }

  function callOff(): void {
    close();
    void connection.act({ type: 'call_off_final' });
  }
</script>

{#if room.final}
  {#if room.final.tables.every(({ turn }) => turn === 0)}
    <button class="button quiet" onclick={() => (open = 'call_off')}>Call off the final</button>
  {/if}
{:else if room.next?.type === 'prizes' && (hasPrize || pulse.here >= FEWEST)}
  <button class={['button', { gold: hasPrize }]} onclick={choose}>Play a final</button>
{/if}

{#if open === 'start'}
  {#await import('./StartFinal.svelte') then { default: StartFinal }}
    <StartFinal {connection} {view} onclose={close} />
  {/await}
{:else if open === 'call_off'}
  <Confirm
    title="Call off the final?"
    consequence="It will have no champion. You can start another."
    yes="Yes, call it off"
    onyes={callOff}
    onclose={close}
  />
{/if}
