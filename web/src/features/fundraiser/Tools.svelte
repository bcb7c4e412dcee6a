<!-- @component All that a large event adds to a party, for a host who has asked for it. -->
<script lang="ts">
  import Dialog from '../../components/Dialog.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import type { View } from '../../lib/protocol';
  import Accounts from './Accounts.svelte';
  import Draws from './Draws.svelte';
  import EditOccasion from './EditOccasion.svelte';
  import HostsDoor from './HostsDoor.svelte';
  import Seats from './Seats.svelte';
  import Volunteers from './Volunteers.svelte';

  interface Props {
    connection: Connection;
    view: View;
    onclose: () => void;
  }

  const { connection, view, onclose }: Props = $props();
  $effect(() => connection.follow('desk', 'people'));

  const { party, room } = $derived(view);
  const hasDoor = $derived(party.kind === 'real_dice');
  const tools = $derived(
    [
      {
        title: 'Name and picture',
        hint: 'With the cause, sponsors and ticket price',
        Tool: EditOccasion,
      },
      room.phase === 'lobby' && { title: 'Seats', hint: 'Sold tables and friends', Tool: Seats },
      hasDoor && { title: 'The door', hint: 'Check in and take payment', Tool: HostsDoor },
      hasDoor &&
        party.code && {
          title: 'Volunteers',
          hint: 'Links for the door and for scores',
          Tool: Volunteers,
        },
      { title: 'Drawings', hint: 'Door prizes and the 50/50', Tool: Draws },
      hasDoor && { title: 'Accounts', hint: 'Donations, expenses and the net', Tool: Accounts },
    ].flatMap((tool) => tool || []),
  );
  let title = $state<string>();
  const open = $derived(tools.find((tool) => tool.title === title));
  const back = (): undefined => (title = undefined);
</script>

<Dialog title="Event tools" {onclose}>
  {#each tools as tool (tool.title)}
    <button class="button" onclick={() => (title = tool.title)}>
      {tool.title} <span class="muted">{tool.hint}</span>
    </button>
  {/each}
</Dialog>

{#if open}
  <Dialog title={open.title} onclose={back}><open.Tool {connection} {view} ondone={back} /></Dialog>
{/if}

<style>
  button {
    flex-direction: column;
    gap: 0;
  }

  span {
    font-weight: 400;
  }
</style>
