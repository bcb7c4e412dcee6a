<script lang="ts">
  import Fold from '../../components/Fold.svelte';
  import { HAS_SERVER } from '../../lib/backend';
  import { ROOT } from '../../lib/router.svelte';
  import Page from './Page.svelte';
</script>

<Page title="Common questions" lead="Tap a question to see its answer.">
  <Fold title="Do we need exactly twelve people?">
    <p>
      No. Two can play, and so can a full hall. Ghosts fill any empty seats, and four or fewer
      usually play without partners.
    </p>
  </Fold>
  <Fold title="How long does a night take?">
    <p>
      That depends on your rules, and on the talking. <a href="{ROOT}/learn/planner">
        Plan a party
      </a>, and we’ll estimate it and tell you how many sets fit the time you have.
    </p>
  </Fold>
  <Fold title="Do I need exactly 21?">
    <p>No, 21 or more. If you have 20 and score 2, you win with 22.</p>
  </Fold>
  <Fold title="Does a Bunco end the round?">
    <p>
      At the head table it does, because it takes you to 21. At the other tables you add the points
      and keep rolling. Some groups ring the bell for any Bunco.
    </p>
  </Fold>
  <Fold title="What if the bell rings during my turn?">
    <p>
      In the classic rules you stop, and keep the points you have. Many groups let you finish your
      turn, so ask your host.
    </p>
  </Fold>
  <Fold title="What if our table is tied?">
    <p>
      You have a roll-off. Everyone takes one more turn, and again if needed, until a side leads.
    </p>
  </Fold>
  <Fold title="What if a die falls on the floor?">
    <p>That’s up to your group. A simple rule is to roll all three again.</p>
  </Fold>
  <Fold title="Can someone come late, or leave early?">
    <p>
      Yes, between rounds. A latecomer takes a ghost’s seat, and anyone who leaves keeps their wins.
    </p>
  </Fold>
  <Fold title="Do we have to play for money?">
    <p>
      Not at all. Some groups put a little in a pot, and others play for small gifts or for nothing.
      We do the math, but we never handle money. Before you charge for a public event, check the law
      where you live.
    </p>
  </Fold>
  <Fold title="Can children play?">
    <p>Yes. Anyone who can count to 21 has the same chance as the grown-ups.</p>
  </Fold>
  <Fold title="Do my guests need an app or an account?">
    {#if HAS_SERVER}<p>
        No. They open your link, or type the party’s code, and give a name.
      </p>{:else}<p>No. They roll real dice, and you keep the score on your own phone.</p>{/if}
  </Fold>
  <Fold title="Does the computer cheat?">
    <p>
      No. It rolls the same dice you do, and after a game you can
      <a href="{ROOT}/learn/fair-dice">check every roll</a>.
    </p>
  </Fold>
</Page>
