<!-- @component Makes the pot match the money in the host's hand. -->
<script lang="ts">
  import Dialog from '../../components/Dialog.svelte';
  import Finder from '../../components/Finder.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import type { GuestId, View } from '../../lib/protocol';
  import CheckName from './CheckName.svelte';
  import { potSum } from './wording';

  interface Props {
    connection: Connection;
    view: View;
    onclose: () => void;
  }

  const { connection, view, onclose }: Props = $props();
  $effect(() => connection.follow('desk', 'people'));

  const stakes = $derived(view.desk?.stakes);
  const payers = $derived(new Set(stakes?.payers));
  const markedPaid = $derived(new Set(view.desk?.paid));
  /** A host who checks off payments at the door wants to know whom she missed. */
  const isUnmarked = (guest: GuestId): boolean =>
    markedPaid.size > 1 && payers.has(guest) && !markedPaid.has(guest);

  const people = $derived([
    ...(view.people?.guests ?? [])
      .filter(({ kind }) => kind === 'person')
      .map(({ guest, name }) => ({
        guest,
        name,
        note: isUnmarked(guest) ? 'Not marked Paid at the door' : '',
      })),
    ...view.me.removed.flatMap(({ guest, name }) =>
      guest === null ? [] : [{ guest, name, note: 'Removed from the party' }],
    ),
  ]);

  async function set(box: HTMLInputElement, guest: GuestId): Promise<void> {
    const on = box.checked;
    if (!(await connection.act({ type: 'set_in_pot', guest, on }))) box.checked = !on;
  }
</script>

<Dialog title="Who chipped in" {onclose}>
  {#if stakes}
    <p role="status"><b>{potSum(stakes, view.party.rules)}</b></p>
    <p class="muted">
      Check everyone whose money you have.
      {#if view.results}The prize money changes to match.{/if}
    </p>
    <Finder {people}>
      {#snippet row({ guest, name, note })}
        <CheckName {name} {note} checked={payers.has(guest)} onchange={(box) => set(box, guest)} />
      {/snippet}
    </Finder>
  {/if}
</Dialog>
