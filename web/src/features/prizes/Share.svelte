<!-- @component Opens the ways to share a finished game's results. -->
<script lang="ts">
  const { resultsKey, solo = false }: { resultsKey: string; solo?: boolean } = $props();
  let open = $state(false);
</script>

<button class={['button', !solo && 'primary big']} onclick={() => (open = true)}>
  Share the results
</button>

{#if open}
  {#await import('./sharing/ShareDialog.svelte') then { default: ShareDialog }}
    <ShareDialog {resultsKey} {solo} onclose={() => (open = false)} />
  {/await}
{/if}
