<!-- @component The way in to a guest list, whose screens are fetched only when she takes it. -->
<script lang="ts">
  import Dialog from '../../../components/Dialog.svelte';
  import type { Connection } from '../../../lib/connection.svelte';
  import { isUnfinished } from './kept';

  const { connection }: { connection: Connection } = $props();
  let open = $state(false);
  let finished = $state(0);
  const unfinished = $derived.by(() => {
    // Read, since storage does not say when it changes.
    void finished;
    return !open && isUnfinished(connection.party);
  });
</script>

<button class={['button', { gold: unfinished }]} onclick={() => (open = true)}>
  {unfinished ? 'Finish adding your list' : 'Paste or upload a list'}
</button>

{#if open}
  <Dialog title="Add a guest list" onclose={() => (open = false)}>
    {#await import('./ToParty.svelte') then { default: ToParty }}
      <ToParty {connection} ondone={() => ((open = false), (finished += 1))} />
    {/await}
  </Dialog>
{/if}
