<!-- @component A final's tables. With real dice, a host taps each one's winner. -->
<script lang="ts">
  import Confetti from '../../components/Confetti.svelte';
  import Dice from '../../components/Dice.svelte';
  import Icon from '../../components/Icon.svelte';
  import type { FinalView, GuestId } from '../../lib/protocol';
  import { names } from '../../lib/words';

  interface Props {
    story: FinalView;
    me?: GuestId | null;
    /** Her own table, while she plays at it. */
    only?: number;
    onwinner?: (table: number, winner: GuestId | null) => void;
  }

  const { story, me, only, onwinner }: Props = $props();
  const last = $derived(story.tables.find(({ decides }) => decides));
  /** A host keeps the earlier tables, to correct them. */
  const shown = $derived(
    [...story.tables.entries()].filter(
      ([index, table]) => (only ?? index) === index && (!last || onwinner || table === last),
    ),
  );
</script>

{#if story.champion}<Confetti />{/if}
<div class="tables">
  {#each shown as [index, { decides, seats, winner, scores, roller, last_roll }] (index)}
    {const title = $derived(decides ? 'For the championship' : `Final table ${index + 1}`)}
    <section class="felt stack" aria-label={title}>
      <h2 class="centred">{title}</h2>
      {#each seats as { guest, name }, seat (seat)}
        {const won = $derived(winner !== null && guest === winner)}
        {#if onwinner}
          <button
            class={['button', { gold: won }]}
            aria-pressed={won}
            onclick={() => onwinner(index, won ? null : guest)}
          >
            {#if won}<Icon name="trophy" />{/if}<bdi>{name}</bdi>
          </button>
        {:else}
          <p class={['seat', { up: won || (roller !== null && guest === roller) }]}>
            <b class="grow"><bdi>{name}</bdi>{guest === me ? ' (you)' : ''}</b>
            {#if won}<Icon name="trophy" size="1.1em" /><span class="unseen">won</span>{/if}
            <span class="display">{scores[seat] ?? ''}</span>
          </p>
        {/if}
      {/each}
      {#if last_roll}
        <Dice faces={last_roll.dice} hits={last_roll.dice.map((face) => face === story.target)} />
      {:else if winner === null}
        <p class="centred muted"><bdi>{seats[0]?.name}</bdi> rolls first</p>
      {/if}
    </section>
  {/each}
</div>
{#if !last}
  {#if story.rolled_in.length}<p>In by a roll-off: {names(story.rolled_in, 8)}</p>{/if}
  {#if story.drawn.length}<p>In by the luck of the draw: {names(story.drawn, 8)}</p>{/if}
{/if}

<style>
  .tables {
    --die: 2em;
    --gap: 0.35em;
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fit, minmax(min(var(--narrowest, 15em), 100%), 1fr));
    align-content: start;
    gap: 0.6em;
  }

  h2 {
    font-size: 1.15em;
    color: var(--gold);
  }

  .seat {
    display: flex;
    align-items: center;
    gap: 0.4em;
    padding: 0.1em 0.5em;
    border-radius: 0.5em;
  }

  .up {
    color: var(--plum);
    background: var(--gold);
  }
</style>
