<!-- @component Asks the host to save her link, until she has passed it on. -->
<script lang="ts">
  import type { Connection } from '../../lib/connection.svelte';
  import HostLink from './HostLink.svelte';
  import { hostedParty } from './parties';

  const { connection }: { connection: Connection } = $props();
  let open = $state(false);
  /** Read again each time the dialog closes. Whoever came by the link has it already. */
  const wanted = $derived(
    open || !(connection.keys.hostToken ?? hostedParty(connection.party)?.linkSaved),
  );
</script>

{#if wanted}
  <p class="row close">
    <span>In case your battery dies:</span>
    <button class="button quiet" onclick={() => (open = true)}>Save my link</button>
  </p>
{/if}
{#if open}<HostLink {connection} onclose={() => (open = false)} />{/if}
