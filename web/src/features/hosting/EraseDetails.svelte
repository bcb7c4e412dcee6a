<script lang="ts">
  import Confirm from '../../components/Confirm.svelte';
  import { backend, problemOf } from '../../lib/backend';
  import type { Connection } from '../../lib/connection.svelte';
  import { toast } from '../../lib/toast.svelte';
  import { forgetList } from './guest-list/kept';
  import { hostToken } from './parties';

  const { connection, onclose }: { connection: Connection; onclose: () => void } = $props();

  async function erase(): Promise<void> {
    try {
      await backend.eraseGuestDetails(connection.party, hostToken(connection));
    } catch (error) {
      return toast(problemOf(error).message);
    }
    forgetList(connection.party);
    onclose();
    toast('This party’s guest details have been erased.');
  }
</script>

<Confirm
  title="Erase guests’ details?"
  consequence="This party’s phone numbers, emails, notes, tickets, table requests and sub marks will be gone for good. Names and scores stay. Your other parties and backups keep their own copies."
  yes="Yes, erase them"
  onyes={erase}
  {onclose}
/>
