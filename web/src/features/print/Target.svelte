<!-- @component A round's target as an outlined die, or an empty one to fill in for a wild round. -->
<script lang="ts">
  import Die from '../../components/Die.svelte';

  const { face }: { face: number | null } = $props();
</script>

<span>
  {#if face}<Die {face} size="100%" />{/if}
</span>

<style>
  span {
    --plum: #000;
    display: inline-flex;
    flex: none;
    width: 7mm;
    height: 7mm;
    border: 0.4mm solid #000;
    border-radius: 1.5mm;
    vertical-align: middle;
  }

  span > :global(svg) {
    background: none;
    box-shadow: none;
  }
</style>
