<!-- @component Each round's points, with the winner's ringed. Six rounds to a block. -->
<script lang="ts">
  import Die from '../../components/Die.svelte';
  import type { Card, CardRow, View } from '../../lib/protocol';
  import { roundName } from '../../lib/words';

  interface Props {
    view: View;
    card: Card;
    /** Only the block that holds the current round. */
    latest?: boolean;
    /** Heads her row, in place of "You". */
    ownName?: string;
  }

  const { view, card, latest = false, ownName }: Props = $props();
  const { room, table } = $derived(view);
  const you = $derived(view.party.kind === 'together' ? null : view.me.guest);

  const BLOCK = 6;
  const blocks = $derived.by(() => {
    const rounds = card.targets.map((_, round) => round);
    const starts = latest
      ? [room.round - (room.round % BLOCK)]
      : rounds.filter((round) => round % BLOCK === 0);
    return starts.map((start) => rounds.slice(start, start + BLOCK));
  });
  const playing = $derived(room.phase === 'playing' ? room.round : null);

  function scoreSoFar({ who }: CardRow): number | undefined {
    const seat = table?.seats.find(({ guest }) => guest === who.guest);
    return seat && table?.scores[seat.side];
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div class="card" role="group" aria-label="Score card" tabindex="0">
  {#each blocks as rounds, block (block)}
    {const last = $derived(block === blocks.length - 1)}
    <table>
      <thead>
        <tr>
          <th scope="col"><span class="unseen">Player</span></th>
          {#each rounds as round (round)}
            <th scope="col" class={{ now: round === playing }}>
              <Die face={card.targets[round] ?? null} size="22px" label={roundName(room, round)} />
            </th>
          {/each}
          <th scope="col" class="tally"><span class={{ unseen: !last }}>Buncos</span></th>
        </tr>
      </thead>
      <tbody>
        {#each card.rows as row (row.who.guest)}
          <tr>
            <th scope="row">{row.who.guest === you ? ownName || 'You' : row.who.name}</th>
            {#each rounds as round (round)}
              {const cell = $derived(row.cells[round])}
              <td class={{ now: round === playing }}>
                {#if cell && !cell.scored}
                  {#if cell.won}<b aria-hidden="true">W</b>{:else}<span aria-hidden="true">
                      L
                    </span>{/if}<span class="unseen">{cell.won ? 'won' : 'lost'}</span>
                {:else if cell?.won}
                  <b>{cell.points}</b><span class="unseen">, won</span>
                {:else}
                  {cell?.points ?? (round === playing ? scoreSoFar(row) : '')}
                {/if}
              </td>
            {/each}
            <td>{last ? row.buncos : ''}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/each}
</div>

<style>
  .card {
    position: relative;
    flex: none;
    padding: 0;
    overflow-x: auto;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    text-align: center;
  }

  th,
  td {
    width: 1.7em;
    min-width: 1.55em;
    height: 2em;
    padding: 0;
    font-weight: 400;
  }

  tbody tr,
  table + table {
    border-top: 1px solid var(--line);
  }

  /* The name takes what room is left. */
  th:first-child {
    width: 28%;
    min-width: 5em;
    max-width: 0;
    padding-left: 10px;
    overflow: hidden;
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .tally {
    width: 3.7em;
    padding: 0 6px 0 2px;
    white-space: nowrap;
    color: var(--muted);
  }

  .now {
    background: var(--highlight);
  }

  b {
    display: inline-block;
    min-width: 1.55em;
    border-radius: 1em;
    line-height: 1.55em;
    color: var(--card);
    background: var(--accent);
    outline: 1px solid transparent;
  }

  @media (max-width: 23.4em), (min-width: 35em) and (max-width: 48em) and (orientation: landscape) {
    table {
      font-size: 0.86rem;
    }
  }
</style>
