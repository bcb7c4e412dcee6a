<!-- @component For a host who opened her link on another phone: brings her seat along. -->
<script lang="ts">
  import type { Connection } from '../../lib/connection.svelte';
  import type { View } from '../../lib/protocol';

  const { connection, view }: { connection: Connection; view: View } = $props();
  const seat = $derived(view.me.hosts_seat);
  let declined = $state(false);
</script>

<!-- It asks, because the link may be open on a friend's phone, or on a laptop beside her own. -->
{#if seat && seat.guest !== null && !declined && view.room.phase !== 'finished'}
  {const guest = $derived(seat.guest)}
  <section class="card stack" aria-label="Your seat">
    <h2>Are you <bdi>{seat.name}</bdi>?</h2>
    <div class="row">
      <button class="button primary grow" onclick={() => connection.act({ type: 'claim', guest })}>
        Yes, play here
      </button>
      <button class="button" onclick={() => (declined = true)}>Just host</button>
    </div>
  </section>
{/if}

<style>
  section {
    width: calc(100% - 28px);
    max-width: 31rem;
    margin: 12px auto 0;
  }
</style>
