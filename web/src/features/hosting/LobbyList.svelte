<!-- @component The guest list in the lobby. A long one opens over the page, and leaves it short. -->
<script lang="ts">
  import Dialog from '../../components/Dialog.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import type { View } from '../../lib/protocol';
  import { names } from '../../lib/words';
  import GuestList from './GuestList.svelte';

  const { connection, view }: { connection: Connection; view: View } = $props();

  /** Three tables, which is the usual party. */
  const MOST_IN_SIGHT = 12;

  const people = $derived(view.people?.guests.filter(({ kind }) => kind === 'person') ?? []);
  const listed = $derived(people.length);
  const newestFirst = $derived(people.filter(({ here }) => here).reverse());
  const atDoor = $derived(view.party.kind === 'real_dice' && newestFirst.length < listed);
  let open = $state(false);
</script>

{#if listed > MOST_IN_SIGHT}
  {#if view.party.kind === 'online' && newestFirst.length}<p class="muted">
      Welcome, {names(newestFirst)}!
    </p>{/if}
  <button class={['button', { gold: atDoor }]} onclick={() => (open = true)}>
    {atDoor ? `Check guests in: ${listed} listed` : `See all ${listed} guests`}
  </button>
{:else if !open && listed + view.me.removed.length > 0}
  <GuestList {connection} {view} />
{/if}

{#if open}
  <Dialog title="Guests" onclose={() => (open = false)}>
    <p role="status"><b>{view.pulse.here} of {listed} are here.</b></p>
    <GuestList {connection} {view} />
  </Dialog>
{/if}
