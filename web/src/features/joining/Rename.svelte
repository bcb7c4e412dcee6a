<script lang="ts">
  import Field from '../../components/Field.svelte';
  import Dialog from '../../components/Dialog.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import type { GuestId } from '../../lib/protocol';

  interface Props {
    connection: Connection;
    guest: GuestId;
    name: string;
    onclose: () => void;
  }

  const { connection, guest, name, onclose }: Props = $props();
  let typed = $state<string>();
  let error = $state<string>();

  async function rename(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    error = (await connection.send({ type: 'rename', guest, name: typed ?? name }))?.message;
    if (!error) onclose();
  }
</script>

<Dialog title="Change the name" {onclose}>
  <form class="stack" onsubmit={rename}>
    <Field
      label="New name"
      {error}
      autocomplete="off"
      dir="auto"
      bind:value={() => typed ?? name, (text) => (typed = text)}
    />
    <button class="button primary">Save</button>
  </form>
</Dialog>
