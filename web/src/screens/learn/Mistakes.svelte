<script lang="ts">
  import Page from './Page.svelte';

  const MISTAKES = [
    [
      'Adding up the dots',
      'Count the dice that show the target, not their dots. When you roll for 6s, two 6s are 2 points, not 12.',
    ],
    [
      'Passing the dice too soon',
      'Any roll that scores earns another, even a single point. Pass only when you score nothing.',
    ],
    ['Setting good dice aside', 'You don’t keep any. Pick up all three dice for every roll.'],
    [
      'Calling every three of a kind a Bunco',
      'Only three of the target is a Bunco. Any other three alike is a Baby Bunco, for 5 points.',
    ],
    [
      'Rolling for the last round’s number',
      'It happens to everyone. Say the new target together before the bell.',
    ],
    [
      'Stopping at 21 at the other tables',
      'Only the head table stops at 21. Everyone else rolls until the bell, so a big lead can still be lost.',
    ],
    [
      'Still rolling after 21 at the head table',
      'The round is over the moment you reach 21, even in the middle of a hot streak. Put down the dice and ring the bell.',
    ],
    [
      'Mixing up points and rounds',
      'Points decide a round, and rounds decide the night. Winning 21 to 20 is one win, and so is winning 40 to 0.',
    ],
    [
      'Marking your partner’s Bunco',
      'You share the points, but the Bunco goes on the card of whoever rolled it.',
    ],
    [
      'Keeping the same partner',
      'If the two of you stay at a table, one of you moves over a chair. Then you each have someone new across from you.',
    ],
  ];
</script>

<Page title="Common mistakes" lead="Everyone makes these once, and none of them spoils a night.">
  {#each MISTAKES as [mistake, remedy] (mistake)}
    <section class="card">
      <h2>{mistake}</h2>
      <p>{remedy}</p>
    </section>
  {/each}
  <p>These follow the classic rules. If your host plays it differently, your host is right.</p>
</Page>

<style>
  h2 {
    margin-bottom: 6px;
    font-size: 1.15rem;
  }
</style>
