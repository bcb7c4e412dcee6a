<!-- @component The way to let phones in, while only this computer can reach the server. -->
<script lang="ts">
  import type { ServerAddress } from '../../lib/address.svelte';
  import { backend } from '../../lib/backend';

  const { address }: { address: ServerAddress } = $props();
</script>

{#if address.info?.can_open_lan}
  <button class="button gold" onclick={() => address.change(() => backend.openToWifi())}>
    Let phones on this Wi-Fi join
  </button>
{:else if address.info?.reach === 'this_computer'}
  <p>To let phones in, close Bunco and open it again with <code>bunco serve --lan</code>.</p>
{/if}
