<!-- @component The six faces, to pick a wild round's number from. -->
<script lang="ts">
  import Die from '../../components/Die.svelte';
  import type { Connection } from '../../lib/connection.svelte';

  const { connection, round }: { connection: Connection; round: number } = $props();
</script>

<div>
  {#each [1, 2, 3, 4, 5, 6] as target (target)}
    <button onclick={() => connection.act({ type: 'pick', round, target })}>
      <Die face={target} label="Pick {target}s" />
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, auto);
    justify-content: center;
    gap: 12px;
    padding-bottom: 14px;
  }

  button {
    padding: 0;
    border: 0;
    border-radius: 22%;
    background: none;
    cursor: pointer;
  }
</style>
