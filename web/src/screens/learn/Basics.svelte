<script lang="ts">
  import Awaited from '../../components/Awaited.svelte';
  import { ROOT } from '../../lib/router.svelte';
  import Page from './Page.svelte';
  import { scoring } from './parts/answers';
  import PickFace from './parts/PickFace.svelte';
  import TieBreak from './parts/TieBreak.svelte';
  import TryRoll from './parts/TryRoll.svelte';

  let chosen = $state(3);
</script>

<Page title="How to play" lead="If you can roll three dice, you can play Bunco.">
  <ol>
    <li>
      <b>Each round has a target.</b> In round 1 you roll for 1s, in round 2 for 2s, and so on up to 6s.
    </li>
    <li><b>Roll all three dice.</b> Each one that shows the target is a point.</li>
    <li><b>Keep rolling as long as you score.</b> When you don’t, pass the dice to your left.</li>
    <li><b>The first to 21 wins the round.</b> Then everyone starts over at 0.</li>
  </ol>

  <h2>Try a roll</h2>
  <PickFace label="The target" bind:value={chosen} />
  <Awaited ask={() => scoring(chosen)}>
    {#snippet children({ target, rolls })}
      {#key target}<TryRoll {target} {rolls} />{/key}
    {/snippet}
  </Awaited>
  <p>
    Three dice on the target is a <b>Bunco</b>, the roll that everyone hopes for. Three of any other
    number is a <b>Baby Bunco</b>.
  </p>

  <h2>Who wins</h2>
  <p>
    Whoever wins the most rounds wins the game. Against the computer you play six, and if you each
    win three, total points break the tie. Here’s how that looks:
  </p>
  <TieBreak />
  <p>
    That’s the whole game. <a href="{ROOT}/">Play the computer</a>, and it will keep score for you.
  </p>
</Page>
