<!-- @component Cards, sheets and signs for a night that needs no party: just rules and a head count. -->
<script lang="ts">
  import Awaited from '../../components/Awaited.svelte';
  import Icon from '../../components/Icon.svelte';
  import Select from '../../components/Select.svelte';
  import { backend } from '../../lib/backend';
  import PickRules, { chosenPlayers, chosenRules } from '../../features/rules/PickRules.svelte';
  import Count from '../../features/print/Count.svelte';
  import HouseRules from '../../features/print/HouseRules.svelte';
  import { MOST_PLAYERS, STATIONERY, setsOf, times } from '../../features/print/layout';
  import ScoreCards from '../../features/print/ScoreCards.svelte';
  import Signs from '../../features/print/Signs.svelte';
  import ScoreSheets from '../../features/print/ScoreSheets.svelte';
  import { ROOT } from '../../lib/router.svelte';

  let item = $state<(typeof STATIONERY)[number][0]>('cards');
  let chosen = $state.raw(chosenRules());
  let players = $state(chosenPlayers(MOST_PLAYERS));
</script>

<svelte:head><title>Print Bunco score cards</title></svelte:head>

<main class="page">
  <div class="stack">
    <a class="button quiet" href="{ROOT}/"><Icon name="back" />Home</a>
    <h1>Print score cards and signs</h1>
    <Select
      label="What to print"
      options={STATIONERY}
      value={item}
      onchange={(it) => (item = it)}
    />
    <PickRules bind:rules={chosen} />
    <Count label="How many players" min={2} max={MOST_PLAYERS} bind:value={players} />
    <p class="muted">
      For your own rules, or cards with names and seats, <a href="{ROOT}/host">
        host a game night
      </a>.
    </p>
  </div>
  <Awaited ask={() => backend.checkRules(chosen, players)}>
    {#snippet children({ rules, summary, signs, columns, full_table, paper })}
      {#if item === 'cards'}
        <ScoreCards
          {paper}
          totals={columns.printed}
          sets={setsOf(rules)}
          holders={times(players, () => ({}))}
        />
      {:else if item === 'sheets'}
        <ScoreSheets
          fullTable={full_table}
          tallies={paper.sheet_tallies}
          {summary}
          sets={setsOf(rules)}
          tables={signs.length}
        />
      {:else if item === 'signs'}
        <Signs {rules} {signs} />
      {:else}
        <HouseRules {summary} />
      {/if}
    {/snippet}
  </Awaited>
</main>

<style>
  .quiet {
    align-self: flex-start;
    margin: -6px -8px;
  }

  @media (min-width: 52em) {
    main {
      display: grid;
      grid-template-columns: minmax(0, 4fr) minmax(0, 5fr);
      align-content: start;
      gap: 40px;
      max-width: 56rem;
      padding-top: 24px;
    }
  }
</style>
