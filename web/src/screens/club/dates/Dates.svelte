<!-- @component Every night, coming and past. -->
<script lang="ts">
  import Fold from '../../../components/Fold.svelte';
  import ShareLink from '../../../features/hosting/ShareLink.svelte';
  import { feedPath } from '../../../lib/backend/clubs';
  import type { NightView } from '../../../lib/club-protocol';
  import type { Club } from '../club.svelte';
  import Line from '../Line.svelte';
  import Lines from '../Lines.svelte';
  import DateDialog from './DateDialog.svelte';
  import NightDialog from './NightDialog.svelte';
  import ScheduleDialog from './ScheduleDialog.svelte';

  const { club }: { club: Club } = $props();
  const { view } = $derived(club);
  const groups = $derived(
    Object.entries({
      'Coming up': view.nights.filter(({ is_past }) => !is_past),
      'Past nights': view.nights.filter(({ is_past }) => is_past).reverse(),
    }).filter(([, nights]) => nights.length),
  );
  const feed = $derived(club.server && club.server.url + feedPath(club.id, view.feed));
  let open = $state<'schedule' | 'add' | number>();
  const close = (): undefined => (open = undefined);

  function hint({ skipped, vote, time, hostess, is_past, has_results }: NightView): string {
    if (skipped) return 'Skipped';
    const state = is_past ? !has_results && 'No results' : vote ? 'Voting on the date' : time;
    return [state, hostess !== null && `Hosted by ${club.name(hostess)}`]
      .filter(Boolean)
      .join(' · ');
  }
</script>

{#if view.meets}<h2>{view.meets}</h2>{/if}
{#if club.isOrganizer}
  <div class="row fill">
    <button class="button" onclick={() => (open = 'schedule')}>
      {view.meets ? 'Change the day' : 'Pick the dates'}
    </button>
    <button class="button" onclick={() => (open = 'add')}>Add a night</button>
  </div>
{/if}
{#if feed}
  <Fold title="Put every night in my calendar">
    {#if club.server?.reach !== 'anyone' || club.server.only_tonight}
      <p>A calendar service on the internet cannot count on reaching this computer.</p>
    {/if}
    <a class="button gold" href={feed.replace(/^https?/, 'webcal')}>Subscribe</a>
    <p>
      For Google Calendar, copy this link and choose “From URL” on a computer. Google can take a day
      to show a change.
    </p>
    <ShareLink label="Calendar link" url={feed} />
  </Fold>
{/if}
{#each groups as [title, nights] (title)}
  <h3>{title}</h3>
  <Lines label={title}>
    {#each nights as night (night.night)}
      <Line title={night.day} hint={hint(night)} onclick={() => (open = night.night)} />
    {/each}
  </Lines>
{:else}
  <p>No nights are planned yet.</p>
{/each}

{#if open === 'schedule'}
  <ScheduleDialog {club} onclose={close} />
{:else if open === 'add'}
  <DateDialog {club} onclose={close} ondone={(night) => (open = night)} />
{:else if open !== undefined}
  <NightDialog {club} id={open} onclose={close} />
{/if}
