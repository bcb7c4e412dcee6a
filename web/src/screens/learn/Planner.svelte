<script lang="ts">
  import { MOST_PLAYERS } from '../../features/print/layout';
  import Length from '../../features/rules/Length.svelte';
  import PickRules, {
    chosenPlayers,
    chosenRules,
    remember,
  } from '../../features/rules/PickRules.svelte';
  import { presetOf, USUAL } from '../../features/rules/usual';
  import { HAS_SERVER } from '../../lib/backend';
  import { ROOT } from '../../lib/router.svelte';
  import { count } from '../../lib/words';
  import Page from './Page.svelte';
  import Guests from './parts/Guests.svelte';
  import RoomPlan from './parts/RoomPlan.svelte';

  let rules = $state.raw(chosenRules());
  let guests = $state(chosenPlayers(MOST_PLAYERS));
  let isBad = $state(false);

  const preset = $derived(presetOf(rules));
  const printing = $derived(`${ROOT}/print?players=${guests}${preset ? `&rules=${preset}` : ''}`);
  /** Only rules that she picked here go with her. */
  const hosting = $derived(`${ROOT}/host${rules !== USUAL && preset ? `?rules=${preset}` : ''}`);

  /** So that a line never ends between a number and its noun. */
  const together = (words: string): string => words.replace(' ', '\u00a0');

  function setGuests(typed: number | undefined): void {
    isBad = !typed;
    if (typed) remember('players', (guests = typed));
  }
</script>

<Page title="Plan a party" lead="Tables, supplies and time, for any size crowd.">
  <Guests most={MOST_PLAYERS} start={guests} onchange={setGuests} />
  <PickRules bind:rules />
  <div class="stack" hidden={isBad}>
    <Length {rules} players={guests} online={false} exact>
      {#snippet children({ players, tables, ghosts, table_sizes, supplies })}
        <section class="card stack">
          <p class="answer display" role="status">
            {players} guests means {together(count(tables, 'table'))} and {together(
              ghosts ? count(ghosts, 'ghost') : 'no ghosts',
            )}.
          </p>
          <RoomPlan tables={table_sizes} />
          <p>
            A <b>ghost</b> is a make-believe player in an empty seat.
            {#if ghosts}
              Its partner rolls for both of them, so nobody sits out.
            {:else}
              You won’t need any.
            {/if}
          </p>
        </section>
        <section class="card stack">
          <h2>What to set out</h2>
          <ul>
            {#each supplies as supply (supply)}<li>{supply}</li>{/each}
          </ul>
          {#if HAS_SERVER}<p class="muted">If everyone plays on a phone, skip all of this.</p>{/if}
          <a class="button" href={printing}>Print cards and signs</a>
        </section>
      {/snippet}
    </Length>
  </div>
  <a class="button gold" href={hosting}>Host a game night</a>
</Page>

<style>
  [hidden] {
    display: none;
  }

  .answer {
    font-size: 1.5rem;
    line-height: 1.15;
    color: var(--second);
  }

  ul {
    display: grid;
    gap: 6px;
    padding-left: 1.2em;
  }
</style>
