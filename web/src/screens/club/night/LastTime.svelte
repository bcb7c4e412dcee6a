<!-- @component The night just gone, for a week: its results, or the want of them. -->
<script lang="ts">
  import type { Club } from '../club.svelte';
  import NightDialog from '../dates/NightDialog.svelte';
  import MessageDialog from '../messages/MessageDialog.svelte';

  const { club }: { club: Club } = $props();

  const WEEK_MS = 7 * 24 * 60 * 60 * 1000;
  const last = $derived(
    club.view.nights.filter(({ is_past, skipped }) => is_past && !skipped).pop(),
  );
  const isRecent = $derived(last && Date.parse(club.view.today) - Date.parse(last.when) < WEEK_MS);
  let open = $state<'night' | 'message'>();
  const close = (): undefined => (open = undefined);
</script>

{#if last && isRecent && (last.has_results || last.can_host)}
  <section class="card stack">
    <p><b>{last.day}</b> has {last.has_results ? 'its results in.' : 'no results yet.'}</p>
    <div class="row fill">
      <button class="button" onclick={() => (open = 'night')}>
        {last.has_results ? 'See them' : 'Open that night'}
      </button>
      {#if last.has_results && club.isOrganizer}
        <button class="button gold" onclick={() => (open = 'message')}>Send the results</button>
      {/if}
    </div>
  </section>
{/if}

{#if last && open === 'night'}
  <NightDialog {club} id={last.night} onclose={close} />
{:else if last && open === 'message'}
  <MessageDialog {club} topic={{ about: 'results', night: last.night }} onclose={close} />
{/if}
