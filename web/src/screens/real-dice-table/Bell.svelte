<!-- @component What the table should do now. It keeps its height, so the buttons below stay put. -->
<script lang="ts">
  import Icon from '../../components/Icon.svelte';
  import { reachedGoal } from '../../features/real-dice/winner';
  import type { View } from '../../lib/protocol';
  import { tableName } from '../../lib/words';
  import Clock from '../../components/Clock.svelte';
  import type { Scorekeeper } from './scorekeeper.svelte';

  const { keeper, view }: { keeper: Scorekeeper; view: View } = $props();
  const { room, pulse } = $derived(view);
  const { sheet, connection } = $derived(keeper);
  const { down } = $derived(connection);

  const call = $derived.by(() => {
    if (room.phase === 'between') return 'The host has ended the round. Please send your result.';
    if (sheet?.prompt) return sheet.prompt.message;
    if (room.bell) return 'The bell has rung.';
    if (down && sheet && reachedGoal(sheet)) {
      return `That makes ${sheet.goal}.${room.tables > 1 ? ' Call it out to the room!' : ''}`;
    }
    return room.paused ? 'The host has paused the game.' : '';
  });

  const aim = $derived.by(() => {
    if (room.practice) return 'Practice: this round does not count.';
    if (sheet?.races) return `First to ${sheet.goal} wins.`;
    if (down) return 'Listen for the bell in the room.';
    const { race } = pulse;
    return race?.score
      ? `Play until the bell. ${tableName(race.table)} has ${race.score}.`
      : 'Play until the bell.';
  });
</script>

<div class={['bell', { call }]}>
  {#key room.bell}
    <span class={{ ringing: room.bell }}><Icon name="bell" size="28px" gold={!call} /></span>
  {/key}
  <p class="grow"><b role="status">{call}</b>{call ? '' : aim}</p>
  {#if (room.deadline || room.paused_left) && !room.bell}
    <span class="display"><Clock {connection} {room} /></span>
  {/if}
</div>

<style>
  .bell {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: calc(2.2rem + 10px);
    padding: 4px 10px;
    border: 1px solid var(--line);
    border-radius: 14px;
    line-height: 1.1;
  }

  .call {
    border-color: var(--gold);
    color: var(--plum);
    background: var(--gold);
  }

  .ringing {
    animation: ring 0.25s 10 alternate ease-in-out;
  }

  .display {
    font-size: 1.5rem;
    white-space: nowrap;
  }

  @keyframes ring {
    from {
      transform: rotate(-22deg) scale(1.3);
    }

    to {
      transform: rotate(22deg) scale(1.3);
    }
  }
</style>
