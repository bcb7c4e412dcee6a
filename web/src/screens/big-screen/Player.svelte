<!-- @component A player's name, marked if she is a computer. -->
<script lang="ts">
  import Icon from '../../components/Icon.svelte';
  import { shortName } from '../../lib/places';
  import type { Who } from '../../lib/protocol';

  const { who, whole = false }: { who: Pick<Who, 'name' | 'kind'>; whole?: boolean } = $props();
  const name = $derived(whole ? who.name : shortName(who.name));
</script>

{#if who.kind === 'computer'}
  <Icon name="computer" size="1em" /><span class="unseen">Computer:</span>
  <bdi>{name}</bdi>
{:else}
  <bdi>{name}</bdi>
{/if}
