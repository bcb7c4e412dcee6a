<!-- @component What this phone has yet to send, and what did not count. -->
<script lang="ts">
  import type { VolunteerOutbox } from './outbox.svelte';
  import { count } from '../../lib/words';

  const { outbox }: { outbox: VolunteerOutbox } = $props();
  const { connection, waiting, refusals } = $derived(outbox);
  const dismiss = (of: VolunteerOutbox): void => void (of.refusals = []);
</script>

{#if connection.down}
  <p class="card" role="status">
    <b>No connection. Keep going.</b>
    {waiting.length ? `${count(waiting.length, 'thing')} will be sent` : 'What you do is sent'} when it
    is back.
  </p>
{/if}
{#if refusals.length}
  <div class="card stack" role="alert">
    {#each refusals as message, i (i)}<p class="error">{message}</p>{/each}
    <button class="button" onclick={() => dismiss(outbox)}>OK</button>
  </div>
{/if}
