<!-- @component Those who were removed, in case one of them was the wrong person. -->
<script lang="ts">
  import Finder from '../../components/Finder.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import type { GuestId, Who } from '../../lib/protocol';
  import { toast } from '../../lib/toast.svelte';
  import { isolated } from '../../lib/words';

  const { connection, people }: { connection: Connection; people: Who[] } = $props();
  const guests = $derived(
    people.flatMap(({ guest, name }) => (guest === null ? [] : { guest, name })),
  );

  async function letBack(guest: GuestId, name: string): Promise<void> {
    if (await connection.act({ type: 'let_back', guest })) {
      const phone = connection.view?.party.code ? ' If she has a phone, she taps Try again.' : '';
      toast(`${isolated(name)} is back.${phone}`);
    }
  }
</script>

{#if guests.length > 0}
  <h3>Removed</h3>
  <Finder people={guests}>
    {#snippet row({ guest, name })}
      <bdi class="grow">{name}</bdi>
      <button class="button" aria-label="Let back in: {name}" onclick={() => letBack(guest, name)}>
        Let back in
      </button>
    {/snippet}
  </Finder>
{/if}
