<!-- @component Who plays for one side. A ghost is marked, with who rolls for it. -->
<script lang="ts">
  import FuzzyDie from '../../components/FuzzyDie.svelte';
  import Icon from '../../components/Icon.svelte';
  import type { Who } from '../../lib/protocol';
  import { heldBy, type Held } from '../../lib/travelers';
  import Line from './Line.svelte';
  import Player from './Player.svelte';

  const { players, travelers }: { players: readonly Who[]; travelers: readonly Held[] } = $props();
  const seated = $derived(players.filter(({ kind }) => kind !== 'ghost'));
</script>

<Line>
  {#each seated as who, i (who.guest)}
    <b><Player {who} /></b>
    {#each heldBy(travelers, who) as { caption, look } (look)}
      <FuzzyDie size="1.1em" label={caption} {look} />
    {/each}
    <span class="muted">{i < seated.length - 1 ? '& ' : ''}</span>
  {/each}
  {#if seated.length < players.length}
    <span class="muted">rolls for a ghost <Icon name="ghost" size="1.1em" /></span>
  {/if}
</Line>
