<script lang="ts">
  import Awaited from '../../components/Awaited.svelte';
  import { backend } from '../../lib/backend';
  import { count } from '../../lib/words';
  import Page from './Page.svelte';
  import Bars from './parts/Bars.svelte';
  import CasinoTable from './parts/CasinoTable.svelte';
  import { percent } from './parts/wording';
</script>

<Page
  title="The old casino game"
  lead="Bet on a number and roll three dice. The chips are just for fun."
>
  <Awaited ask={backend.casinoOdds}>
    {#snippet children({ outcomes, edge, edge_ways })}
      {const all = $derived(outcomes.reduce((sum, { ways }) => sum + ways, 0))}
      <CasinoTable {outcomes} />

      <h2>What it pays</h2>
      <p>
        The true payouts are lost, so <b>ours are a reconstruction</b>. When you win, you get your
        bet back too.
      </p>
      <div class="card">
        <Bars
          caption="Dice that show your number"
          bars={outcomes.map(({ matches, ways, pays }) => ({
            label: `${matches ? count(matches, 'die', 'dice') : 'None'}: ${pays > 0 ? `pays ${pays} to 1` : 'you lose'}`,
            note: count(ways, 'way'),
            chance: ways / all,
          }))}
        />
      </div>

      <h2>Why the house wins</h2>
      <p>
        It feels like an even bet, but it isn’t. Put one chip on each of the {all} ways that the dice
        can fall, and you end up {count(edge_ways, 'chip')} down.
      </p>
      <p>
        So the house edge is exactly <b>{edge_ways}/{all}</b>, or about {percent(edge)} of all you bet.
        And that’s with honest dice.
      </p>
    {/snippet}
  </Awaited>
</Page>

<style>
  h2 {
    margin-top: 22px;
  }
</style>
