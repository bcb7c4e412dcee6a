<!-- @component People in alphabetical order. A long list gets a search box and comes in parts. -->
<script lang="ts" generics="T extends { guest: GuestId; name: string }">
  import type { Snippet } from 'svelte';
  import type { GuestId } from '../lib/protocol';
  import { plain } from '../lib/words';
  import Field from './Field.svelte';

  const { people, row }: { people: T[]; row: Snippet<[T]> } = $props();

  const PART = 24;
  const alphabet = new Intl.Collator(undefined, { numeric: true });
  let wanted = $state('');
  let limit = $state(PART);

  const found = $derived(
    people
      .filter(({ name }) => plain(name).includes(plain(wanted)))
      .sort((a, b) => alphabet.compare(a.name, b.name)),
  );
</script>

{#if people.length > PART || wanted}
  <Field label="Find a name" type="search" autocomplete="off" bind:value={wanted} />
  {#if found.length === 0}<p role="status">Nobody by that name.</p>{/if}
{/if}
<ul class="plain-list stack">
  {#each found.slice(0, limit) as person (person.guest)}
    <li>{@render row(person)}</li>
  {/each}
</ul>
{#if found.length > limit}
  <button class="button quiet" onclick={() => (limit += 4 * PART)}>
    Show more ({found.length - limit} to go)
  </button>
{/if}

<style>
  ul {
    gap: 6px;
  }

  li {
    display: flex;
    align-items: center;
    gap: 8px;
    overflow-wrap: anywhere;
  }
</style>
