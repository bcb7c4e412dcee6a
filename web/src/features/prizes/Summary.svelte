<!-- @component A finished night: who came in first, the prizes, the pot and the standings. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../../components/Icon.svelte';
  import Standings from '../../components/Standings.svelte';
  import WholeWords from '../../components/WholeWords.svelte';
  import type { Column, GuestId, Results, Standing } from '../../lib/protocol';
  import { money, names } from '../../lib/words';
  import Luck from '../fair-dice/Luck.svelte';
  import PrizeList from './PrizeList.svelte';
  import Sums from './Sums.svelte';
  import { firstPlace } from './wording';

  interface Props {
    results: Results;
    standings: readonly Standing[] | undefined;
    columns: Column[];
    cardsOnly: boolean;
    me?: GuestId | null;
    /** Goes under the champions. */
    children?: Snippet;
  }

  const { results, standings, columns, cardsOnly, me, children }: Props = $props();
  const champions = $derived(names(results.champions));
  const { title, reason } = $derived(firstPlace(results));
</script>

<div class="felt centred">
  <Icon name="trophy" size="3em" gold />
  <p>{title}{results.first_place_roll_off ? ', after a roll-off' : ''}</p>
  <p class={['champions display', { long: champions.length > 24 }]}>
    <WholeWords text={champions} />
  </p>
  {#if reason}<p>{reason}.</p>{/if}
  {#if results.final_winner}
    <p>Champion of the final: <b><bdi>{results.final_winner.name}</bdi></b></p>
  {/if}
  {@render children?.()}
</div>
{#if results.prizes.length}
  <h2>Prizes</h2>
  <PrizeList prizes={results.prizes} currency={results.currency} {me} />
{/if}
<Sums {results} />
{#if results.pot.unawarded}
  <p class="centred muted">
    Give back the {money(results.pot.unawarded, results.currency)} that nobody won, or keep it for next
    time’s pot.
  </p>
{/if}
<h2>Standings</h2>
{#if cardsOnly}<p class="muted">Only the score cards that were typed in are listed.</p>{/if}
<Standings {standings} {columns} {me} />
<Luck {standings} resultsKey={results.key} {me} />

<style>
  .champions {
    margin-bottom: 0.15em;
    font-size: 2.2em;
    color: var(--gold);
    overflow-wrap: anywhere;
  }

  .long {
    font-size: min(1.5em, 7.5vw);
  }

  h2 {
    margin-top: 6px;
  }
</style>
