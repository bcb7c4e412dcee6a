<!-- @component The standings, with the columns that matter under these rules. -->
<script lang="ts">
  import type { Column, GuestId, Standing } from '../lib/protocol';
  import { plain } from '../lib/words';
  import Field from './Field.svelte';
  import Icon from './Icon.svelte';

  interface Props {
    standings: readonly Standing[] | undefined;
    columns: Column[];
    /** Her row is marked, and always shown. */
    me?: GuestId | null;
    /** Against the computer she has no name of her own to mark. */
    solo?: boolean;
  }

  const { standings = [], columns, me = null, solo = false }: Props = $props();

  /** A longer list starts cut short, and can be searched. */
  const FIRST_ROWS = 24;

  /** On a phone it would break in the middle, beside the figures. */
  const LONG_WORD = /[^\s-]{11}/;

  let all = $state(false);
  let search = $state('');

  const wanted = $derived(plain(search));
  const found = $derived(
    wanted ? standings.filter(({ who }) => plain(who.name).includes(wanted)) : standings,
  );
  const rows = $derived(found.filter(({ who }, i) => all || i < FIRST_ROWS || who.guest === me));
</script>

<div class="stack">
  {#if standings.length > FIRST_ROWS}
    <Field label="Find a name" type="search" autocomplete="off" bind:value={search} />
  {/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="card figures" role="group" aria-label="Standings" tabindex="0">
    <table>
      <thead>
        <tr>
          <th scope="col">Player</th>
          {#each columns as column (column.count)}<th scope="col">{column.label}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as row (row.who.guest)}
          {const mine = $derived(row.who.guest === me)}
          <tr class={{ mine, long: LONG_WORD.test(row.who.name) }}>
            <th scope="row">
              <div>
                <span class="place muted">{row.place}</span>
                <span class="name">
                  {#if row.who.kind === 'computer'}<Icon name="computer" />{/if}
                  <bdi>{row.who.name}</bdi>{mine && !solo ? ' (you)' : ''}
                </span>
              </div>
            </th>
            {#each columns as column (column.count)}<td>{row[column.count] ?? 0}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  {#if wanted && !found.length}<p role="status">Nobody by that name.</p>{/if}
  {#if rows.length < found.length}
    <button class="button" onclick={() => (all = true)}>Show all {found.length}</button>
  {/if}
</div>

<style>
  th div {
    display: flex;
    gap: 0.4em;
  }

  .place {
    flex: none;
    min-width: 1.15em;
    font-weight: 400;
  }

  .name {
    min-width: 4.2em;
    overflow-wrap: anywhere;
  }

  .mine {
    background: var(--highlight);
  }

  /* Three columns of figures and a name must fit the smallest phone. */
  @media (max-width: 26em) {
    thead th {
      font-size: 0.8rem;
    }
    .figures :is(th, td) {
      padding-right: 7px;
    }
    /* Her name takes a line of its own, over her figures. */
    .figures .long > * {
      position: relative;
      padding-top: 1.7em;
    }
    .long div {
      position: absolute;
      top: 6px;
      width: calc(100vw - 56px);
    }
    .long .name {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }

  @media (max-width: 22em) {
    tbody {
      font-size: 0.89rem;
    }
    .figures th:first-child {
      padding-left: 8px;
    }
  }
</style>
