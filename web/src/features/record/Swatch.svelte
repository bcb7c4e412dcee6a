<!-- @component A sample of a set of dice or a felt. It is decoration. -->
<script lang="ts">
  import Die from '../../components/Die.svelte';
  import { isDice, LOOKS, type Look } from './looks';

  const { look }: { look: Look } = $props();
  const colors = $derived(LOOKS[look]);
</script>

<span
  class={{ felt: !isDice(look) }}
  style:--die-face={colors['--dice']}
  style:--die-pips={colors['--pips']}
  style:--felt={colors['--felt']}
  style:--felt-light={colors['--felt-light']}
  style:--felt-edge={colors['--felt-edge']}
>
  {#if isDice(look)}<Die face={5} size="44px" />{/if}
</span>

<style>
  span {
    display: flex;
    flex: none;
    width: 44px;
    height: 44px;
    padding: 0;
    border-radius: 12px;
  }
</style>
