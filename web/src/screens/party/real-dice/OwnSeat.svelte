<!-- @component Where the host herself sits, if she plays. -->
<script lang="ts">
  import type { Connection } from '../../../lib/connection.svelte';
  import type { View } from '../../../lib/protocol';
  import { count, theTable } from '../../../lib/words';
  import { couldBeHost } from '../../../features/hosting/own-name';
  import WhichIsYou from '../../../features/hosting/WhichIsYou.svelte';

  const { connection, view }: { connection: Connection; view: View } = $props();
  const { me, card, room, party } = $derived(view);
  const mine = $derived(card?.rows.find(({ who }) => who.guest === me.guest));
  let asking = $state(false);
</script>

{#if me.next}
  {const { plan, partner } = $derived(me.next)}
  <p class="card" role="status">
    <bdi>{me.name}</bdi>, you sit at
    <b>{theTable(plan.table)}</b>{#if partner?.kind === 'ghost'}&nbsp;and roll for a ghost{:else if partner}&nbsp;with
      <b><bdi>{partner.name}</bdi></b>{/if}.
    {#if mine && room.played}
      <span class="muted">
        So far: {count(mine.wins, 'win')}, {count(mine.losses, 'loss', 'losses')}.
      </span>
    {/if}
  </p>
{:else if !party.cards_only && couldBeHost(view).length}
  <button class="button quiet" onclick={() => (asking = true)}>Playing too? Show my seat</button>
{/if}

{#if asking}<WhichIsYou {connection} {view} onclose={() => (asking = false)} />{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }

  span {
    display: block;
  }
</style>
