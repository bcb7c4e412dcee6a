<script lang="ts">
  import Awaited from '../../components/Awaited.svelte';
  import Fold from '../../components/Fold.svelte';
  import { backend } from '../../lib/backend';
  import Summary from '../../features/rules/Summary.svelte';
  import { ROOT } from '../../lib/router.svelte';
  import Page from './Page.svelte';
</script>

<Page title="Variants" lead="No two groups play alike, and every one of them is playing it right.">
  <h2>Ready to play</h2>
  <p>Tap one to read its rules.</p>
  <Awaited ask={backend.presets}>
    {#snippet children(all)}
      {#each all as { name, title, blurb } (name)}
        <Fold {title} hint={blurb}>
          <Awaited ask={() => backend.checkRules({ preset: name })}>
            {#snippet children({ summary })}<Summary sections={summary} />{/snippet}
          </Awaited>
          <a class="button" href="{ROOT}/learn/odds?rules={name}">See the odds for {title}</a>
        </Fold>
      {/each}
    {/snippet}
  </Awaited>
  <p class="muted">
    Winning Moves and Association follow published summaries of that boxed game and of the World
    Bunco Association’s rules. We aren’t affiliated with either one.
  </p>

  <h2>House rules to try</h2>
  <ul>
    <li><b>Wipeouts.</b> Three 1s send your team back to 0, unless you are rolling for 1s.</li>
    <li><b>Big babies.</b> A Baby Bunco is worth 10 points instead of 5.</li>
    <li><b>No babies.</b> A Baby Bunco is worth 0, so you pass the dice.</li>
    <li>
      <b>The fuzzy die’s forfeit.</b> Whoever is holding it at the end of the night owes the group a favor,
      like bringing dessert or hosting next time.
    </li>
    <li><b>Call it or lose it.</b> A Bunco goes on your card only if you shout it.</li>
    <li>
      <b>Finish your turn.</b> Whoever has the dice at the bell keeps rolling until they miss.
    </li>
    <li>
      <b>Mix everyone.</b> Seats follow a plan, so you’re partners with as many people as you can.
    </li>
    <li>
      <b>Stay put.</b> Only partners change, which is kind to anyone who has trouble getting around.
    </li>
  </ul>
  <p>
    You can choose any of these, and many more, when you <a href="{ROOT}/host">
      host a game night
    </a>.
  </p>
</Page>
