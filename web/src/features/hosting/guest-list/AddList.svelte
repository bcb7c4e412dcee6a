<!-- @component The way in to a guest list, whose screens are fetched only when she takes it. -->
<script lang="ts">
  import Dialog from '../../../components/Dialog.svelte';
  import type { Connection } from '../../../lib/connection.svelte';

  const { connection }: { connection: Connection } = $props();
  let open = $state(false);
</script>

<button class="button" onclick={() => (open = true)}>Paste or upload a list</button>

{#if open}
  <Dialog title="Add a guest list" onclose={() => (open = false)}>
    {#await import('./Import.svelte') then { default: Import }}
      <Import {connection} ondone={() => (open = false)} />
    {/await}
  </Dialog>
{/if}
