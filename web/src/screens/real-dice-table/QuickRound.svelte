<!-- @component The quick scorer after a round, and after the game. -->
<script lang="ts">
  import Confetti from '../../components/Confetti.svelte';
  import { announce } from '../../lib/announce';
  import type { View } from '../../lib/protocol';
  import { ROOT } from '../../lib/router.svelte';
  import { count } from '../../lib/words';
  import type { Scorekeeper } from './scorekeeper.svelte';
  import Outcome from './Outcome.svelte';
  import RunningCard from './RunningCard.svelte';

  const { keeper, view }: { keeper: Scorekeeper; view: View } = $props();
  const { room, results, card } = $derived(view);
  const { sheet, connection } = $derived(keeper);
  const ready = $derived(connection.online && room.phase === 'between');
  const last = $derived(room.next?.type === 'prizes');

  const next = (): Promise<boolean> => connection.act({ type: 'next', round: room.round });

  async function playOn(): Promise<void> {
    if (await connection.act({ type: 'add_set', rounds: room.rounds })) await next();
  }
</script>

{#if results}
  {const [champion, tied] = $derived(results.champions)}
  <section class="felt centred" role="status" {@attach announce}>
    <h2>{champion && !tied ? `${champion.name} won the game!` : 'It’s a tie!'}</h2>
    <Confetti />
  </section>
{:else if sheet && sheet.winner !== null}
  <Outcome {keeper} {view} {sheet} />
{/if}

<RunningCard {view} />
<ul class="plain-list centred">
  {#each [...(card?.rows ?? [])].sort((a, b) => b.wins - a.wins) as row (row.who.guest)}
    <li><b>{row.who.name}:</b> {count(row.wins, 'round')}, {count(row.points, 'point')}</li>
  {/each}
</ul>

<div class="stack onward">
  {#if results}
    <a class="button primary big" href="{ROOT}/scorer">New game</a>
  {:else}
    {#if !connection.online}<p class="centred">The next round needs a connection.</p>{/if}
    {#if last}
      <button class="button" disabled={!ready} onclick={playOn}>
        Play {count(room.rounds_per_set, 'more round')}
      </button>
    {/if}
    <button class="button primary big" disabled={!ready} onclick={next}>
      {last ? 'See who won' : 'Next round'}
    </button>
  {/if}
</div>

<style>
  .felt {
    position: relative;
    padding: 36px 12px;
  }

  h2 {
    font-size: min(2rem, 14vw);
    color: var(--gold);
  }

  .onward {
    flex: 1;
    justify-content: flex-end;
    margin-bottom: 6px;
  }
</style>
