<!-- @component A game that is tied on rounds, and won on points. -->
<script lang="ts">
  /** Yours, then the computer's. */
  const ROUNDS = [
    [21, 14],
    [18, 21],
    [22, 8],
    [17, 25],
    [21, 11],
    [12, 24],
  ] as const;

  const total = (side: 0 | 1): number => ROUNDS.reduce((sum, round) => sum + round[side], 0);
</script>

<div class="card">
  <table>
    <thead>
      <tr><th scope="col">Round</th><th scope="col">You</th><th scope="col">Them</th></tr>
    </thead>
    <tbody>
      {#each ROUNDS as scores, round (round)}
        <tr>
          <th scope="row">{round + 1}</th>
          {#each scores as score, side (side)}
            <td>
              {#if score === Math.max(...scores)}<b>{score} won</b>{:else}{score}{/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
    <tfoot>
      <tr><th scope="row">Total</th><td><b>{total(0)}</b></td><td>{total(1)}</td></tr>
    </tfoot>
  </table>
</div>
<p>
  You each won three rounds, so you add up all six. <b>You win, {total(0)} to {total(1)},</b> thanks to
  the points you picked up in the rounds you lost. If the totals match too, the game is a tie.
</p>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    text-align: left;
  }

  th,
  td {
    padding: 4px 0;
  }

  tbody th {
    font-weight: 400;
  }

  tbody {
    border-block: 2px solid var(--line);
  }

  b {
    color: var(--second);
  }
</style>
