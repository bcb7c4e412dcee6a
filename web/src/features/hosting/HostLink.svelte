<script lang="ts">
  import Dialog from '../../components/Dialog.svelte';
  import { ServerAddress } from '../../lib/address.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import { hostToken } from './parties';
  import ShareLink from './ShareLink.svelte';

  const { connection, onclose }: { connection: Connection; onclose: () => void } = $props();
  const address = new ServerAddress();
  const { info } = $derived(address);
</script>

<Dialog title="The host’s link" {onclose}>
  <p><b>Whoever opens this link becomes the host, so don’t send it to your guests.</b></p>
  <p>
    Send it to yourself, in case your battery dies. After the night, pass it to the next host: it
    sets up a new party with the same rules and guest list.
  </p>
  {#if info && info.reach !== 'anyone'}
    <p>It opens only on this {info.reach === 'this_network' ? 'Wi-Fi' : 'computer'}.</p>
  {/if}
  {#if info}
    <ShareLink
      label="Link for the host"
      url="{info.url}/party/{connection.party}#{hostToken(connection)}"
      message="The host’s link for our Bunco night. Keep it to yourself."
    />
  {/if}
</Dialog>
