<!-- @component The payout sheet for the host, then the prizes and standings for everyone. -->
<script lang="ts">
  import type { Column, Results, Standing } from '../../lib/protocol';
  import { money, names } from '../../lib/words';
  import SmallChange, { owed } from '../prizes/SmallChange.svelte';
  import Sums from '../prizes/Sums.svelte';
  import { firstPlace, worth } from '../prizes/wording';
  import Paper from './Paper.svelte';
  import StandingsTable from './StandingsTable.svelte';

  interface Props {
    results: Results;
    standings: Standing[];
    columns: Column[];
    title?: string;
  }

  const { results, standings, columns, title }: Props = $props();
  const { payouts, pot, currency } = $derived(results);
  const total = $derived(payouts.reduce((sum, payout) => sum + owed(payout), 0));
  const gifts = $derived(results.prizes.some(({ gift, winners }) => gift && winners.length));
</script>

<SmallChange {payouts} />

<Paper pages={pot.total || gifts ? ['payouts', 'results'] : ['results']} flowing>
  {#snippet page(part)}
    {#if part === 'payouts'}
      <h1>Who gets what</h1>
      <Sums {results} />
      <table class="payouts">
        <thead>
          <tr>
            <th class="words">Name</th>
            <th class="words">For</th>
            <th>Amount</th>
            <th>Given</th>
          </tr>
        </thead>
        <tbody>
          {#each payouts as payout (payout.who.guest)}
            <tr>
              <th class="words"><bdi>{payout.who.name}</bdi></th>
              <td class="words">{payout.prizes.join(', ')}</td>
              <td class="sum">{payout.cents ? money(owed(payout), currency) : ''}</td>
              <td></td>
            </tr>
          {/each}
          {#if total}
            <tr>
              <th class="words" colspan="2">In all</th>
              <td class="sum">{money(total, currency)}</td>
              <td></td>
            </tr>
          {/if}
        </tbody>
      </table>
      {#if payouts.some((payout) => owed(payout) !== payout.cents)}
        <p>The amounts are rounded. The total is the same.</p>
      {/if}
      {#if pot.unawarded}
        <p>
          Give back the {money(pot.unawarded, currency)} that nobody won, or keep it for next time.
        </p>
      {/if}
    {:else}
      <h1>{title || 'Bunco results'}</h1>
      {#if results.final_winner}<p>
          Champion of the final: <b>{results.final_winner.name}</b>
        </p>{/if}
      <table>
        <tbody>
          {#each [firstPlace(results), ...results.prizes] as prize, i (i)}
            {const winners = $derived(prize.winners.map(({ who }) => who))}
            <tr>
              <td class="words title">{prize.title}</td>
              <td class="words">
                <b>{names(winners, 24) || 'Nobody this time'}</b>
                {#if prize.reason}<p>{prize.reason}</p>{/if}
                {#if prize.gift || prize.forfeit}<p>{worth(prize, currency)}</p>{/if}
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
      <h2>Standings</h2>
      <StandingsTable {standings} {columns} />
    {/if}
  {/snippet}
</Paper>

<style>
  .payouts {
    font-size: 15pt;
  }

  .payouts tbody tr {
    height: 12mm;
  }

  .payouts .sum {
    font-weight: 700;
    text-align: right;
    white-space: nowrap;
  }

  .title {
    width: 50mm;
  }
</style>
