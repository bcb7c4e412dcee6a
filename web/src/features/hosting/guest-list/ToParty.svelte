<!-- @component A list on its way into a party. -->
<script lang="ts">
  import type { Connection } from '../../../lib/connection.svelte';
  import { addList } from './add.svelte';
  import type { Destination } from './destination';
  import Import from './Import.svelte';

  const { connection, ondone }: { connection: Connection; ondone: () => void } = $props();
  const guests = $derived(connection.view?.people?.guests);
  const marksPaid = $derived(connection.view?.party.kind === 'real_dice');
  const to: Destination = $derived({
    id: connection.party,
    noun: ['guest', 'guests'],
    label: 'Guests’ names',
    listed: guests?.filter(({ kind }) => kind === 'person') ?? [],
    marksPaid,
    down: connection.down,
    add: (...list) => addList(connection, ...list),
  });
</script>

<Import {to} {ondone} />
