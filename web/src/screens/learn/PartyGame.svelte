<script lang="ts">
  import Awaited from '../../components/Awaited.svelte';
  import Select from '../../components/Select.svelte';
  import { backend } from '../../lib/backend';
  import PickRules, { chosenRules } from '../../features/rules/PickRules.svelte';
  import Page from './Page.svelte';
  import Moves from './parts/Moves.svelte';

  const COMPANY = [8, 12, 16, 20, 24].map((n) => [n, `${n} players`] as const);

  let rules = $state.raw(chosenRules());
  let players = $state(12);
</script>

<Page
  title="Bunco at a party"
  lead="The same rolls, with a partner, a bell and a new seat every few minutes."
>
  <p>
    The classic party is twelve people at three tables. One is the <b>head table</b>, and it has the
    bell.
  </p>
  <ol>
    <li><b>Sit across from your partner.</b> The two of you share one score.</li>
    <li><b>The bell starts the round.</b> Every table rolls at once, for the same target.</li>
    <li>
      <b>The head table races to 21,</b> then rings the bell again. The other tables keep playing, even
      past 21, until they hear it.
    </li>
    <li>
      <b>The higher score wins at each table.</b> If it’s a tie, everyone there takes one more turn, until
      a team leads.
    </li>
    <li><b>Mark your score card</b> with a win or a loss, and any Buncos you rolled yourself.</li>
    <li><b>Move, and take a new partner</b> for the next round.</li>
  </ol>

  <h2>A tie at the bell</h2>
  <p>
    Say the bell rings with Ann and Cathy tied with Bev and Dee, 14 to 14. All four take one more
    turn. Ann scores 1, Bev 0, Cathy 2 and Dee 1, so Ann and Cathy win, 17 to 15. If they were still
    tied, they’d go around again.
  </p>

  <h2>Who moves where</h2>
  <div class="choices">
    <PickRules bind:rules />
    <Select label="How many" options={COMPANY} value={players} onchange={(n) => (players = n)} />
  </div>
  <Awaited ask={() => backend.checkRules(rules, players)}>
    {#snippet children({ signs, summary })}
      <Moves {signs} />
      <p>{summary.find(({ topic }) => topic === 'movement')?.lines.join(' ')}</p>
    {/snippet}
  </Awaited>

  <h2>An empty chair</h2>
  <p>
    Someone couldn’t make it? A <b>ghost</b> takes the seat. The ghost’s partner rolls for it, and its
    points count like anyone’s.
  </p>

  <h2>The fuzzy die</h2>
  <p>
    Roll a Bunco and you get to hold a big <b>fuzzy die</b> until someone else rolls one. Some call it
    the traveler. Whoever has it at the end of the night wins a prize.
  </p>

  <h2>Prizes</h2>
  <p>
    Six rounds make a <b>set</b>. After two sets, or as many as you like, add up the cards. There is
    usually a prize for the most wins, the most Buncos and, to be kind, the most losses. If two of
    you finish with 8 wins, the one with more Buncos takes first place.
  </p>
</Page>

<style>
  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(9rem, 100%), 1fr));
    gap: var(--gap);
  }
</style>
