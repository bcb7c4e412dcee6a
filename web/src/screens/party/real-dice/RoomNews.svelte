<!-- @component What changed under the host: seats she has read out, or a round she thought was over. -->
<script lang="ts">
  import type { Connection } from '../../../lib/connection.svelte';
  import type { ReseatCause, View } from '../../../lib/protocol';
  import { buzz } from '../../../lib/sound';
  import { list, tableName, theTable } from '../../../lib/words';
  import { isUnnamed } from '../../../features/real-dice/unnamed';

  const { connection, view }: { connection: Connection; view: View } = $props();
  const { room, desk } = $derived(view);

  const CAUSES: Record<ReseatCause, string> = {
    result: 'A result came in late or was changed.',
    guests: 'Someone came or went.',
  };

  const moves = $derived(desk?.reseated?.moves.filter(({ who }) => !isUnnamed(who)) ?? []);
  const reopened = $derived(desk?.sheets.filter((sheet) => sheet.reopened) ?? []);
  const allIn = $derived(desk?.sheets.every(({ winner }) => winner !== null));

  // She may be far down the list of seats, reading it out.
  const moved = $derived(moves.map(({ who, to }) => `${who.guest} ${to}`).join());
  $effect(() => {
    if (!moved) return;
    scrollTo(0, 0);
    buzz([80, 60, 80]);
  });
</script>

{#if room.resumed}
  <section class="card" aria-label="Back in play">
    <p role="alert">
      <b>This round is back in play.</b>
      {#if reopened.length}
        The result was taken back at {list(reopened.map(({ table }) => theTable(table)))}. The next
        seats come back once it’s in.
      {:else if allIn && !room.bell}
        The bell was taken back. Ring it again to see the next seats.
      {:else}
        The next seats come back once every table has reported.
      {/if}
    </p>
  </section>
{/if}
{#if desk?.reseated && moves.length}
  <section class="card stack" aria-label="Changed seats">
    <p role="alert">
      <b>Some seats have changed.</b>
      {CAUSES[desk.reseated.cause]} Please read these out loud:
    </p>
    <ul>
      {#each moves as { who, from, to, partner } (who.guest)}
        <li>
          <b><bdi>{who.name}</bdi></b>:
          {#if from === to}still at {theTable(to)},{:else}<b>{tableName(to)}</b>,{/if}
          {#if !partner}
            with no partner
          {:else if partner.kind === 'ghost'}
            with a ghost
          {:else}
            with <bdi>{partner.name}</bdi>
          {/if}
        </li>
      {/each}
    </ul>
    <button class="button gold" onclick={() => connection.act({ type: 'seats_read' })}>
      I’ve told them
    </button>
  </section>
{/if}

<style>
  section {
    border: 2px solid var(--gold);
    overflow-wrap: anywhere;
    background: var(--highlight);
  }

  ul {
    padding-left: 1.1em;
  }
</style>
