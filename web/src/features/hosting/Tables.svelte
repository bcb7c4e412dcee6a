<!-- @component The tables that the people here would make. -->
<script lang="ts">
  import Icon from '../../components/Icon.svelte';
  import type { TablePlan, Who } from '../../lib/protocol';
  import { tableName } from '../../lib/words';

  interface Props {
    seating: TablePlan[];
    /** A timer ends the round, so nobody plays to a goal. */
    timed?: boolean;
  }

  const { seating, timed = false }: Props = $props();
  const PART = 6;
  let limit = $state(PART);
</script>

{#snippet seat({ name, kind }: Who)}
  {#if kind !== 'person'}<Icon name={kind} />{/if}
  <bdi>{name}</bdi>
{/snippet}

<ul class="plain-list">
  {#each seating.slice(0, limit) as { table, partners, goal, seats } (table)}
    <li>
      <h3>
        {tableName(table)}
        {#if table === 0}<Icon name="bell" gold />{/if}
      </h3>
      {#if partners}
        {#each [0, 1] as side (side)}
          {const pair = $derived(seats.filter((_, i) => i % 2 === side))}
          {const ghost = $derived(pair.find(({ kind }) => kind === 'ghost'))}
          {const lead = $derived(pair.find((who) => who !== ghost))}
          <p class="side">
            {#if ghost && lead}
              {@render seat(lead)}
              <span class="muted">
                rolls for <span class="ghost">a ghost <Icon name="ghost" /></span>
              </span>
            {:else}
              {#each pair as who, i (i)}{i ? ' & ' : ''}{@render seat(who)}{/each}
            {/if}
          </p>
        {/each}
      {:else}
        <p class="side">
          {#each seats as who, i (i)}{i ? ', ' : ''}{@render seat(who)}{/each}
        </p>
        <p class="muted">No partners{timed ? '' : `, playing to ${goal}`}</p>
      {/if}
    </li>
  {/each}
</ul>
{#if seating.length > limit}
  <button class="button quiet" onclick={() => (limit += 4 * PART)}>
    Show more tables ({seating.length - limit} to go)
  </button>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 12rem), 1fr));
    gap: 8px;
  }

  li {
    --muted: #d3ebe5;
    padding: 10px 14px;
    border-radius: 14px;
    overflow-wrap: anywhere;
    color: #fff;
    background: var(--felt);
  }

  .ghost {
    white-space: nowrap;
  }

  .side {
    margin-top: 6px;
    padding-left: 8px;
    border-left: 4px solid var(--pink);
  }

  .side + .side {
    border-color: var(--mint);
  }
</style>
