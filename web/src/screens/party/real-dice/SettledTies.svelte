<!-- @component The ties that the host has settled, each with a way to take her answer back. -->
<script lang="ts">
  import type { Connection } from '../../../lib/connection.svelte';
  import type { View } from '../../../lib/protocol';

  const { connection, view }: { connection: Connection; view: View } = $props();
  const ties = $derived(view.desk?.settled_ties ?? []);
</script>

{#if ties.length}
  <section class="card stack" aria-label="Ties you settled">
    {#each ties as { tie, title, winner } (tie)}
      <div class="row">
        <p class="grow">
          <b>{title}:</b>
          {#if winner}<bdi>{winner.name}</bdi> won the tie{:else}the tie is rolled on screen{/if}
        </p>
        <button
          class="button"
          aria-label="Undo the tie for {title}"
          onclick={() => connection.act({ type: 'undo_tie', tie })}
        >
          Undo
        </button>
      </div>
    {/each}
  </section>
{/if}

<style>
  .grow {
    flex-basis: 8rem;
    overflow-wrap: anywhere;
  }
</style>
