<!-- @component Rings the bell or takes it back, at a table that may. -->
<script lang="ts">
  import Icon from '../../components/Icon.svelte';
  import type { View } from '../../lib/protocol';
  import type { Scorekeeper } from './scorekeeper.svelte';

  const { keeper, view, onring }: { keeper: Scorekeeper; view: View; onring?: () => void } =
    $props();
  const { room, me } = $derived(view);
  const allowed = $derived(me.host || (room.bell ? keeper.sheet?.rang : keeper.sheet?.can_ring));

  function press(): void {
    void keeper.connection.act({ type: room.bell ? 'undo_bell' : 'ring_bell', round: room.round });
    onring?.();
  }
</script>

{#if room.phase === 'playing' && allowed}
  <button class="button" disabled={!keeper.connection.online} onclick={press}>
    <Icon name="bell" gold />
    {room.bell ? 'Undo the bell' : 'Ring the bell'}
  </button>
{/if}
