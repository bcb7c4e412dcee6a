<script lang="ts">
  import { HAS_SERVER } from '../../lib/backend';
  import { ROOT } from '../../lib/router.svelte';
  import Page from './Page.svelte';
</script>

<Page title="Your first night" lead="A few dice, a few chairs and some snacks.">
  <h2>What you need</h2>
  <ul>
    <li><b>Friends.</b> Twelve is the classic number, but any number from two will do.</li>
    <li><b>A table and three dice</b> for every four players.</li>
    <li><b>A score card and a pencil</b> for everyone, and a score sheet for each table.</li>
    <li><b>A bell.</b> A spoon and a glass will do.</li>
    <li><b>A fuzzy die,</b> or anything soft enough to toss across a room.</li>
    <li><b>A few small prizes,</b> if you like.</li>
  </ul>
  <a class="button" href="{ROOT}/print">Print score cards and signs</a>
  {#if HAS_SERVER}<p>
      No dice? Everyone can play on a phone instead, and all you need is the friends.
    </p>{/if}

  <h2>If you’re the host</h2>
  <ul>
    <li>
      Settle the house rules before the first roll. Everyone who has played knows different ones.
    </li>
    <li>Play one practice round that doesn’t count. It teaches more than any speech.</li>
    <li>Put a sign on each table that says where its winners and losers go.</li>
    <li>Leave room to walk between the tables, and keep drinks away from the dice.</li>
    <li>Serve food that can be eaten with one hand, and take a break between sets.</li>
    <li>
      Ask the head table to ring the bell right away. The other tables roll until they hear it.
    </li>
    <li>Plan a short night. You can always add a set, and a second one helps even out the luck.</li>
  </ul>
  <a class="button" href="{ROOT}/host">Host a game night</a>

  <h2>If you’re a guest</h2>
  <ul>
    <li>There’s nothing to study. You’re as likely to win as anyone there.</li>
    <li>Ask whether to bring a little money for the prizes.</li>
    <li>Count your points out loud, and take your score card with you when you move.</li>
    <li>If you can’t make it, say so early, so the host can find a sub.</li>
  </ul>
</Page>
