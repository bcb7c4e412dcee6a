<!-- @component A button that opens every prize, for the host to name or change its winners. -->
<script lang="ts">
  import Dialog from '../../components/Dialog.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import type { View } from '../../lib/protocol';
  import PrizesToName from './PrizesToName.svelte';

  const { connection, view }: { connection: Connection; view: View } = $props();
  let open = $state(false);
</script>

{#if view.room.played > 0 && view.party.rules.prizes.length > 0}
  <button class="button" onclick={() => (open = true)}>Change who wins a prize</button>
{/if}

{#if open}
  <Dialog title="Who wins each prize" onclose={() => (open = false)}>
    <p>You have the last word. The results say which winners you named.</p>
    <PrizesToName {connection} {view} only={() => true} />
    {#if view.desk?.prizes.length === 0}<p>No prize is offered to this many players.</p>{/if}
  </Dialog>
{/if}
