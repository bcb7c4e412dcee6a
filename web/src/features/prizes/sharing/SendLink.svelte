<!-- @component The link to a server's results page. -->
<script lang="ts">
  import { ServerAddress } from '../../../lib/address.svelte';
  import { linkWarning } from '../../../lib/reach';
  import Send from './Send.svelte';

  const { resultsKey }: { resultsKey: string } = $props();

  const address = new ServerAddress();
</script>

{#if address.info}
  <Send
    what="link"
    value="{address.info.url}/results/{resultsKey}"
    hint={linkWarning(address.info)}
  />
{/if}
