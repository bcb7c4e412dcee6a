<!-- @component When and where a night is. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { NightView } from '../../../lib/club-protocol';
  import type { Club } from '../club.svelte';

  const { club, night, children }: { club: Club; night: NightView; children?: Snippet } = $props();

  const ownClock = new Intl.DateTimeFormat('en-US', {
    weekday: 'long',
    hour: 'numeric',
    minute: '2-digit',
  });
  const isElsewhere = $derived(new Date(night.when).getTime() !== night.starts_at);
</script>

<section class="felt centred">
  <h2>{night.day}</h2>
  <p>
    <b>{night.skipped ? 'No Bunco this time' : night.time}</b>
    {#if !night.skipped && night.hostess !== null}
      · {night.hostess === club.view.me ? 'You’re' : `${club.name(night.hostess)} is`} hosting
    {/if}
  </p>
  {#if !night.skipped}
    {#if isElsewhere}<p class="muted">Where you are: {ownClock.format(night.starts_at)}</p>{/if}
    {#if night.place}<p>{night.place}</p>{/if}
    {#if night.note}<p class="muted">{night.note}</p>{/if}
  {/if}
  {@render children?.()}
</section>

<style>
  h2 {
    margin-bottom: 4px;
    font-size: 1.45rem;
    color: var(--gold);
  }
</style>
