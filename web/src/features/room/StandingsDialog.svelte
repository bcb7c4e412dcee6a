<script lang="ts">
  import Dialog from '../../components/Dialog.svelte';
  import Standings from '../../components/Standings.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import type { View } from '../../lib/protocol';

  interface Props {
    connection: Connection;
    view: View;
    onclose: () => void;
  }

  const { connection, view, onclose }: Props = $props();
  $effect(() => connection.follow('standings'));
</script>

<Dialog title="Standings" {onclose}>
  {#if view.standings}
    <Standings
      standings={view.standings}
      columns={view.party.columns.standings}
      me={view.me.guest}
    />
  {/if}
</Dialog>
