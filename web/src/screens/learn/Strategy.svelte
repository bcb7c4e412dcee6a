<script lang="ts">
  import Awaited from '../../components/Awaited.svelte';
  import { USUAL } from '../../features/rules/usual';
  import { backend } from '../../lib/backend';
  import Page from './Page.svelte';
  import { percent } from './parts/wording';
</script>

<Page title="Is there a strategy?" lead="No, and that is the best thing about it.">
  <p>
    You never choose which dice to keep, or when to stop. A beginner is as good as a champion, and
    you can talk all evening without playing any worse.
  </p>

  <h2>What makes no difference</h2>
  <ul>
    <li><b>How you throw.</b> Shake them, blow on them, use the other hand. It is all for fun.</li>
    <li><b>What came before.</b> Dice have no memory. Nobody is ever “due” a Bunco.</li>
    <li><b>The target.</b> A 6 is exactly as easy to roll as a 1.</li>
  </ul>

  <h2>What makes a little</h2>
  <Awaited ask={() => backend.odds(USUAL, 1)}>
    {#snippet children({ round, goal })}
      <p>
        <b>Rolling first.</b> In a race to {goal}, the side that starts wins
        {percent(round.opener_wins)} of rounds. So take turns to start.
      </p>
    {/snippet}
  </Awaited>
  <p>
    <b>Rolling briskly.</b> Away from the head table, a quick table fits in more rolls before the bell.
    That helps both teams alike, but it gives all four of you more chances of a Bunco.
  </p>
  <p>
    <b>Paying attention.</b> The only points that you can lose by your own doing are the ones that nobody
    wrote down.
  </p>
</Page>
