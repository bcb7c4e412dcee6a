<!-- @component A past party's guests, with their details, to check off. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { hostToken } from '../../../features/hosting/parties';
  import Switch from '../../../components/Switch.svelte';
  import { backend, problemOf } from '../../../lib/backend';
  import type { NewPerson } from '../../../lib/club-protocol';
  import { Connection } from '../../../lib/connection.svelte';
  import { keysFor } from '../../../lib/keys';
  import { count } from '../../../lib/words';

  interface Props {
    party: string;
    add: (people: NewPerson[]) => Promise<void>;
    ondone: () => void;
  }

  const { party, add, ondone }: Props = $props();
  const connection = untrack(() => new Connection(party, keysFor(party), ['people']));
  onDestroy(() => connection.close());

  const guests = $derived(
    connection.view?.people?.guests.filter((it) => it.kind === 'person' && it.number === undefined),
  );
  const leftOut = $state<Record<number, boolean>>({});
  const chosen = $derived(guests?.filter(({ guest }) => !leftOut[guest]) ?? []);
  let error = $state('');

  async function addChosen(): Promise<void> {
    try {
      const known = await backend.guestDetails(party, hostToken(connection));
      await add(chosen.map(({ guest, name }) => ({ name, details: known[guest] ?? {} })));
      ondone();
    } catch (problem) {
      error = problemOf(problem).message;
    }
  }
</script>

{#if connection.farewell}
  <p>That party has been deleted, so its guest list is gone.</p>
{:else if !guests}
  <p role="status">{connection.down ? 'Waiting for a connection…' : 'One moment…'}</p>
{:else}
  {#each guests as { guest, name } (guest)}
    <Switch label={name} bind:checked={() => !leftOut[guest], (on) => (leftOut[guest] = !on)} />
  {/each}
  {#if error}<p class="error" role="alert">{error}</p>{/if}
  <button class="button primary" disabled={!chosen.length} onclick={addChosen}>
    Add {count(chosen.length, 'person', 'people')}
  </button>
{/if}
