<!-- @component The tables and who is around them: a picture of a small room, and always a sentence. -->
<script lang="ts">
  import Icon from '../../../components/Icon.svelte';
  import type { TableSize } from '../../../lib/protocol';
  import { count, list } from '../../../lib/words';

  const { tables }: { tables: TableSize[] } = $props();

  /** More would push the rest of the plan off a phone. */
  const MOST_DRAWN = 8;

  const sentence = $derived.by(() => {
    const sizes = new Map(tables.map(({ people, ghosts }) => [people, ghosts]));
    const parts = [...sizes].map(([people, ghosts]) => {
      const alike = tables.filter((table) => table.people === people).length;
      const company = ghosts
        ? `, with ${count(ghosts, 'ghost')}${alike > 1 ? ' at each' : ''}`
        : '';
      return `${count(alike, 'table')} of ${people}${company}`;
    });
    return list(parts);
  });
</script>

{#if tables.length <= MOST_DRAWN}
  <div class="room" aria-hidden="true">
    {#each tables as { people, ghosts }, table (table)}
      <div class="table display">
        {table + 1}
        {#each { length: people + ghosts }, seat (seat)}
          <span class={{ person: seat < people }} style:--turn="{seat / (people + ghosts)}turn">
            {#if seat >= people}<Icon name="ghost" size="24px" />{/if}
          </span>
        {/each}
      </div>
    {/each}
  </div>
{/if}
<p>That’s {sentence}.</p>

<style>
  .room {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }

  .table {
    position: relative;
    display: grid;
    place-items: center;
    width: 40px;
    height: 40px;
    margin: 32px;
    border-radius: 50%;
    font-size: 20px;
    line-height: 1;
    color: var(--cream);
    background: var(--felt);
  }

  span {
    position: absolute;
    display: flex;
    color: var(--ink);
    transform: rotate(var(--turn)) translateY(-33px) rotate(calc(-1 * var(--turn)));
  }

  .person {
    width: 17px;
    height: 17px;
    border-radius: 50%;
    background: var(--accent);
  }
</style>
