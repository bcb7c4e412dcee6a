<!-- @component A finished night, for anyone who has its link. -->
<script lang="ts">
  import Icon from '../../components/Icon.svelte';
  import Notice from '../../components/Notice.svelte';
  import { landHere } from '../../lib/announce';
  import { backend, isOnDevice, problemOf } from '../../lib/backend';
  import { count } from '../../lib/words';
  import { patiently } from '../../lib/retry';
  import Rules from '../../features/rules/Summary.svelte';
  import Share from '../../features/prizes/Share.svelte';
  import Summary from '../../features/prizes/Summary.svelte';
  import Occasion from '../../features/room/Occasion.svelte';
  import Raised from '../../features/room/Raised.svelte';
  import { ROOT } from '../../lib/router.svelte';

  const { param }: { param: string } = $props();
</script>

<svelte:head><title>Bunco results</title></svelte:head>

{#await patiently(() => backend.results(param)) then page}
  {const { finished_at, rounds, players, results, standings, played_by, columns } = page}
  <main class="page">
    {#if isOnDevice(param)}
      <nav><a class="button quiet" href="{ROOT}/party/{param}"><Icon name="back" />Back</a></nav>
    {/if}
    {#if page.occasion || page.picture}<Occasion
        occasion={page.occasion}
        picture={page.picture}
      />{/if}
    <header class="centred">
      <h1 {@attach landHere}>Bunco results</h1>
      <p class="muted">
        {new Date(finished_at).toLocaleDateString(undefined, { dateStyle: 'full' })}<br />
        {count(players, 'player')}, {count(rounds, 'round')}
      </p>
    </header>
    <Raised raised={page.raised} cause={page.occasion?.cause} currency={results.currency} />
    <Summary {results} {standings} columns={columns.standings} cardsOnly={page.cards_only} />
    <h2>Keep a copy</h2>
    {#await patiently(() => backend.downloads(param)) then { spreadsheet, record }}
      <a class="button" href={spreadsheet} download="bunco-results.csv">
        Download a spreadsheet (CSV)
      </a>
      <a class="button" href={record} download="bunco-night.json">Download the full record</a>
    {:catch error}
      <p class="error" role="alert">{problemOf(error).message}</p>
    {/await}
    <p class="muted">The record holds every score, so that anyone can check the night.</p>
    <details class="card">
      <summary>The rules we played by</summary>
      <div class="stack"><Rules sections={played_by} /></div>
    </details>
    <a class="button quiet" href="{ROOT}/">
      {isOnDevice(param) ? 'Go to the home page' : 'Play Bunco yourself'}
    </a>
    <div class="dock"><Share resultsKey={param} /></div>
  </main>
{:catch error}
  <Notice title="These results did not open"><p>{problemOf(error).message}</p></Notice>
{/await}

<style>
  details {
    padding-block: 0;
  }

  summary {
    font-weight: 700;
  }

  details div {
    margin-bottom: 12px;
  }
</style>
