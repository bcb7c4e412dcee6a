<!-- @component What is happening to this device's request, and the way to take it back. -->
<script lang="ts">
  import Countdown from '../../components/Countdown.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import type { View } from '../../lib/protocol';
  import { hasCome } from './moment.svelte';

  const { connection, view }: { connection: Connection; view: View } = $props();
  const rescue = $derived(view.me.rescue?.mine ? view.me.rescue : null);
  const open = hasCome(() => [connection, rescue?.opens_at ?? 0]);
</script>

{#if !rescue}
  <h2>Asking the host…</h2>
  <p role="status">As soon as the host says yes, you are back in your seat.</p>
  {#if view.room.phase !== 'lobby'}
    <p class="muted">If her phone has died, any player can offer to run the party.</p>
  {/if}
{:else if rescue.needed === 0}
  <h2>Asking the host’s phone…</h2>
  <p role="status">
    Nobody else has played a round on her own phone, so nobody can answer for it. If it has died,
    charge it, or open the host’s link on any phone.
  </p>
{:else if !open()}
  <h2>Asking the host’s phone…</h2>
  <p>
    If it does not answer, the players can say yes in
    <b><Countdown {connection} until={rescue.opens_at} /></b>.
  </p>
  {#if rescue.kind === 'new_phone'}<p>Did you save the host’s link? It lets you right in.</p>{/if}
{:else if rescue.can_answer}
  <h2>The host’s phone did not answer</h2>
{:else}
  <h2>Asking the players…</h2>
  <p role="status">
    The question is on their phones now. Ask {rescue.needed === 1 ? 'one' : 'two'} of them to tap Yes.
  </p>
{/if}
<button type="button" class="button" onclick={() => connection.act({ type: 'withdraw_claim' })}>
  {rescue?.kind === 'stand_in' ? 'Never mind' : 'Go back'}
</button>
