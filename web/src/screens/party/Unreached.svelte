<!-- @component Loads the offer to play without the server, if it can be loaded without the server. -->
<script lang="ts">
  import { isOnDevice, playsOffline } from '../../lib/backend';

  const { party }: { party: string } = $props();
</script>

{#if playsOffline() && !isOnDevice(party)}
  {#await import('../../features/hosting/RunHere.svelte') then { default: RunHere }}
    <RunHere {party} />
  {/await}
{/if}
