<!-- @component What to try when the page has loaded and its party will not connect. -->
<script lang="ts">
  import { isOnDevice } from '../lib/backend';

  const { party }: { party: string } = $props();
</script>

{#if location.protocol === 'https:'}
  <p>Check your connection. We’ll keep trying.</p>
{:else if !isOnDevice(party)}
  <p>Check that this phone is on the host’s Wi-Fi, and that her laptop is awake.</p>
  <p>
    Safari sometimes cannot reach a laptop. Try Chrome, or ask your host to press
    <b>Invite friends far away</b> and use that link.
  </p>
{/if}
