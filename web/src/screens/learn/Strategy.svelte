<script lang="ts">
  import Awaited from '../../components/Awaited.svelte';
  import { USUAL } from '../../features/rules/usual';
  import { backend } from '../../lib/backend';
  import Page from './Page.svelte';
  import { percent } from './parts/wording';
</script>

<Page title="Is there a strategy?" lead="No, and that’s the best thing about it.">
  <p>
    You never choose which dice to keep, or when to stop. A beginner is as good as a champion, and
    you can talk all evening without playing any worse.
  </p>

  <h2>What makes no difference</h2>
  <ul>
    <li><b>How you throw.</b> Shake them, blow on them, use the other hand. It’s all for fun.</li>
    <li><b>What came before.</b> Dice have no memory. Nobody is ever “due” a Bunco.</li>
    <li><b>The target.</b> A 6 is exactly as easy to roll as a 1.</li>
  </ul>

  <h2>What helps a little</h2>
  <Awaited ask={() => backend.odds(USUAL, 1)}>
    {#snippet children({ round, goal })}
      <p>
        <b>Rolling first.</b> In a race to {goal}, the side that starts wins
        {percent(round.opener_wins)} of rounds. So take turns going first.
      </p>
    {/snippet}
  </Awaited>
  <p>
    <b>Rolling fast.</b> Away from the head table, a quick table fits in more rolls before the bell. That
    helps both teams alike, but it gives all four of you more chances at a Bunco.
  </p>
  <p>
    <b>Paying attention.</b> The only points you can really lose are the ones nobody wrote down.
  </p>

  <h2>Good to know</h2>
  <ul>
    <li>
      <b>Losing pays too.</b> You’re just as likely to win Most losses as Most wins, so a bad night can
      still end with a prize.
    </li>
    <li>
      <b>Every point counts.</b> When points break a tie, as they do against the computer, the rounds
      you lost count too. So write those scores down.
    </li>
    <li>
      <b>A second set evens out the luck.</b> One cold streak matters less over twelve rounds than over
      six.
    </li>
    <li>
      <b>Ring the bell right away.</b> The other tables roll until they hear it, so a slow bell can change
      who wins there.
    </li>
  </ul>
</Page>
