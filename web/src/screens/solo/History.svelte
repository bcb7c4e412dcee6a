<!-- @component Every roll of the game, and how each player's dice fell against pure chance. -->
<script lang="ts">
  import { api, problemOf } from '../../lib/api';
  import type { Connection } from '../../lib/connection.svelte';
  import type { GuestId, RoundLog, Who } from '../../lib/protocol';
  import { count } from '../../lib/words';
  import RollRow from '../play/RollRow.svelte';

  const { connection, me }: { connection: Connection; me: GuestId | null } = $props();
  const log = $derived(
    api<RoundLog[]>(`/parties/${connection.party}/rolls`, { token: connection.keys.token }),
  );
  const nameOf = (who?: Who): string => (who?.guest === me ? 'You' : (who?.name ?? ''));

  interface Luck {
    name: string;
    dice: number;
    onTarget: number;
  }

  function luck(rounds: RoundLog[]): Luck[] {
    const mine = { name: 'You', dice: 0, onTarget: 0 };
    const theirs = { name: 'Computer', dice: 0, onTarget: 0 };
    for (const { rolls, seats, target } of rounds) {
      for (const { seat, dice } of rolls) {
        const tally = seats[seat]?.guest === me ? mine : theirs;
        tally.dice += dice.length;
        tally.onTarget += dice.filter((face) => face === target).length;
      }
    }
    return [mine, theirs];
  }
</script>

{#await log}
  <p>Fetching the dice…</p>
{:then rounds}
  <p>
    You and the computer throw the very same dice. By pure chance, one die in six lands on the
    round’s number.
  </p>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="card figures" role="group" aria-label="Luck" tabindex="0">
    <table>
      <thead>
        <tr>
          <th scope="col">Player</th>
          <th scope="col">Dice</th>
          <th scope="col">Hits</th>
          <th scope="col">Expected</th>
        </tr>
      </thead>
      <tbody>
        {#each luck(rounds) as { name, dice, onTarget } (name)}
          <tr>
            <th scope="row">{name}</th>
            <td>{dice}</td>
            <td><b>{onTarget}</b></td>
            <td>{Math.round(dice / 6)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  {#each rounds as { round, target, seats, rolls } (round)}
    <details class="card">
      <summary><b>Round {round + 1}</b>, for {target}s: {count(rolls.length, 'throw')}</summary>
      <ol class="plain-list">
        {#each rolls as roll (roll.turn)}
          <RollRow name={nameOf(seats[roll.seat])} {roll} {target} />
        {/each}
      </ol>
    </details>
  {/each}
{:catch error}
  <p class="error" role="alert">{problemOf(error).message}</p>
{/await}

<style>
  details {
    padding: 0;
  }

  summary {
    padding: 12px;
    border-radius: var(--radius);
    cursor: pointer;
  }

  ol {
    padding-bottom: 10px;
  }
</style>
