<!-- @component What no longer matches the paper: held seats that moved, and table signs. -->
<script lang="ts">
  import type { Connection } from '../../../lib/connection.svelte';
  import type { GuestId, View } from '../../../lib/protocol';
  import { list, tableName, theTable } from '../../../lib/words';

  interface Props {
    connection: Connection;
    view: View;
    onsigns: () => void;
  }

  const { connection, view, onsigns }: Props = $props();
  const moved = $derived(view.desk?.moved ?? []);
  const signs = $derived(view.desk?.stale_signs);
  const isPinned = (guest: GuestId | null): boolean =>
    Boolean(view.people?.guests.some((it) => it.guest === guest && it.pinned));
  const numbers = (tables: number[]): string =>
    `table${tables.length > 1 ? 's' : ''} ${list(tables.map((table) => String(table + 1)))}`;
</script>

{#if moved.length}
  <section class="card stack" aria-label="Moved to fill the tables">
    <p role="alert">
      <b>To fill the tables, please ask these to move.</b> Everyone else stays put.
    </p>
    <ul>
      {#each moved as { who, from, to } (who.guest)}
        <li>
          <b><bdi>{who.name}</bdi></b>: from {theTable(from)} to <b>{tableName(to)}</b>.
          {#if isPinned(who.guest)}<span class="error">
              She cannot move, so bring that table’s sign and players to her.
            </span>{/if}
        </li>
      {/each}
    </ul>
  </section>
{/if}
{#if signs && view.room.phase !== 'playing'}
  <section class="card stack" aria-label="Table signs">
    <p>
      <b>There are now {view.room.tables} tables.</b>
      {#if signs.reprint.length}Reprint the sign for {numbers(signs.reprint)}.{/if}
      {#if signs.take_away.length}Take away the sign at {numbers(signs.take_away)}.{/if}
    </p>
    <div class="row fill">
      {#if signs.reprint.length}<button class="button" onclick={onsigns}>Print signs</button>{/if}
      <button
        class="button"
        onclick={() => connection.act({ type: 'signs_printed', tables: view.room.tables })}
      >
        That’s done
      </button>
    </div>
  </section>
{/if}
