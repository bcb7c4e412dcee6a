<!-- @component Someone's name, marked if the seat is a ghost's. -->
<script lang="ts">
  import Icon from '../../components/Icon.svelte';
  import type { Who } from '../../lib/protocol';
  import { shortName } from '../../lib/places';

  const { who, short = false }: { who: Who | undefined; short?: boolean } = $props();
  const name = $derived(who?.name ?? '');
</script>

<span>
  {#if who?.kind === 'ghost'}<Icon name="ghost" size="1.1em" />{/if}
  <bdi>{short ? shortName(name) : name}</bdi>
</span>

<style>
  span {
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
