<script lang="ts">
  import type { View } from '../../lib/protocol';

  const { view }: { view: View } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div class="card figures" role="group" aria-label="Standings" tabindex="0">
  <table>
    <thead>
      <tr>
        <th scope="col">Player</th>
        <th scope="col">Wins</th>
        <th scope="col">Points</th>
        <th scope="col">Buncos</th>
      </tr>
    </thead>
    <tbody>
      {#each view.standings ?? [] as { place, who, wins, points, buncos } (who.guest)}
        {const mine = $derived(who.guest === view.me.guest)}
        <tr class={{ mine }}>
          <th scope="row">{place}. {mine ? 'You' : who.name}</th>
          <td>{wins}</td>
          <td>{points}</td>
          <td>{buncos}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .mine {
    background: var(--highlight);
  }
</style>
