<script lang="ts">
  import type { Connection } from '../../../lib/connection.svelte';
  import type { GuestId, View } from '../../../lib/protocol';
  import { toast } from '../../../lib/toast.svelte';
  import PickPerson from './PickPerson.svelte';

  interface Props {
    connection: Connection;
    view: View;
    onclose: () => void;
  }

  const { connection, view, onclose }: Props = $props();
  const { traveler } = $derived(view.room);
  const word = $derived(view.party.words.traveler);

  async function hand(guest: GuestId | null, name: string): Promise<void> {
    const done = `${name} has the ${word}.`;
    const sent = connection.act({ type: 'hand_traveler', guest });
    onclose();
    if (await sent) toast(done);
  }
</script>

<PickPerson
  title="Who has the {word}?"
  people={view.people?.guests ?? []}
  onpick={({ guest, name }) => hand(guest, name)}
  {onclose}
>
  {#if traveler && !view.desk?.traveler_question}
    <p>Until now, <b><bdi>{traveler.name}</bdi></b> had it.</p>
    <button class="button quiet" onclick={() => hand(null, 'Nobody')}>Nobody has it</button>
  {/if}
</PickPerson>
