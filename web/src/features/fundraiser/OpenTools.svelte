<!-- @component The one button that leads to a large event's tools. -->
<script lang="ts" module>
  /** The host has asked for them, so the button is kept in sight. */
  export const isEvent = ({ party, desk, room }: View): boolean =>
    Boolean(party.occasion || desk?.accounts || room.draw);
</script>

<script lang="ts">
  import type { View } from '../../lib/protocol';

  const { view, onopen }: { view: View; onopen: () => void } = $props();
</script>

{#if isEvent(view)}
  <button class="button" onclick={onopen}>
    Event tools{view.room.draw ? ': a drawing is on screen' : ''}
  </button>
{:else}
  <button class="button quiet" onclick={onopen}>
    Name this party, or {view.party.kind === 'online' ? 'hold a drawing' : 'run a fundraiser'}
  </button>
{/if}
