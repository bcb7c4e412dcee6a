<!-- @component Lets a guest offer to run the party when the host's phone is dead. -->
<script lang="ts">
  import Dialog from '../../components/Dialog.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import type { View } from '../../lib/protocol';
  import Waiting from './Waiting.svelte';

  const { connection, view }: { connection: Connection; view: View } = $props();
  const { guest, host, claim } = $derived(view.me);
  let open = $state(false);
</script>

{#if guest !== null && host === null}
  <button class="button quiet" onclick={() => (open = true)}>
    {claim === 'waiting' ? 'You asked to run the party' : 'Host’s phone died?'}
  </button>
  {#if open}
    <Dialog title="Host’s phone died?" onclose={() => (open = false)}>
      {#if claim === 'waiting'}
        <Waiting {connection} {view} />
      {:else}
        {#if claim === 'declined'}<p class="error" role="alert">The answer was no.</p>{/if}
        <p>Nothing is lost. On another phone, she can open the party and tap her own name.</p>
        <p>Or you can run the party from here. We ask her phone first, and then the players.</p>
        <button class="button gold" onclick={() => connection.act({ type: 'stand_in' })}>
          Ask to run the party
        </button>
      {/if}
    </Dialog>
  {/if}
{/if}
