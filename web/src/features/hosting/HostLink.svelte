<script lang="ts">
  import Dialog from '../../components/Dialog.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import { hostToken, noteLinkSaved } from './parties';
  import PrivateLink from './PrivateLink.svelte';

  const { connection, onclose }: { connection: Connection; onclose: () => void } = $props();
</script>

<Dialog title="The host’s link" {onclose}>
  <p><b>Whoever opens this link becomes the host, so don’t send it to your guests.</b></p>
  <p>Email it to yourself. If your battery dies, it gets you your seat and your controls back.</p>
  <PrivateLink
    path="/party/{connection.party}#{hostToken(connection)}"
    message="The host’s link for our Bunco night. Keep it to yourself."
    onshared={() => noteLinkSaved(connection.party)}
  />
</Dialog>
