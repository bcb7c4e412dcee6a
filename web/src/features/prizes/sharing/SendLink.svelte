<!-- @component The link to a server's results page. -->
<script lang="ts">
  import { ServerAddress } from '../../../lib/address.svelte';
  import Send from './Send.svelte';

  const { resultsKey }: { resultsKey: string } = $props();

  const HINTS = {
    this_computer: 'The link opens only on this computer.',
    this_network: 'The link opens only on this Wi-Fi.',
    anyone: '',
  };

  const address = new ServerAddress();
</script>

{#if address.info}
  {const { url, reach } = $derived(address.info)}
  <Send what="link" value="{url}/results/{resultsKey}" hint={HINTS[reach]} />
{/if}
