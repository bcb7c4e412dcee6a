<!-- @component The room's timer. During a pause it stands still. -->
<script lang="ts">
  import Countdown from './Countdown.svelte';
  import type { Connection } from '../lib/connection.svelte';
  import type { Room } from '../lib/protocol';
  import { clock } from '../lib/words';

  const { connection, room }: { connection: Connection; room: Room } = $props();
</script>

{#if room.deadline}
  <Countdown {connection} until={room.deadline} />
{:else if room.paused_left}
  <span role="timer">{clock(room.paused_left)}</span>
{/if}
