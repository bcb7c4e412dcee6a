<!-- @component A tie that holds up the prizes, to roll on screen or at a table. -->
<script lang="ts">
  import type { Connection } from '../../../lib/connection.svelte';
  import type { GuestId, TieView } from '../../../lib/protocol';

  const { connection, tie }: { connection: Connection; tie: TieView } = $props();

  function settle(winner: GuestId | null): void {
    void connection.act({ type: 'settle_tie', tie: tie.tie, winner });
  }
</script>

<section class="card stack">
  <h2>With real dice</h2>
  <p>{tie.message} Then tap the winner.</p>
  <div class="row">
    {#each tie.players as { guest, name } (`${tie.tie} ${guest}`)}
      <button class="button" onclick={() => settle(guest)}><bdi>{name}</bdi></button>
    {/each}
  </div>
</section>
<section class="card stack">
  <h2>On screen</h2>
  <p>Everyone watches the dice when this prize is given.</p>
  <button class="button gold" onclick={() => settle(null)}>Roll it on screen</button>
</section>

<style>
  .button {
    flex: 1 1 8rem;
    overflow-wrap: anywhere;
  }
</style>
