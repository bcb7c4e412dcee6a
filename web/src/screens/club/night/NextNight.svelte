<!-- @component The first thing that anyone sees: the next night, and what she should do about it. -->
<script lang="ts">
  import Switch from '../../../components/Switch.svelte';
  import type { Club } from '../club.svelte';
  import NightDialog from '../dates/NightDialog.svelte';
  import ScheduleDialog from '../dates/ScheduleDialog.svelte';
  import Vote from '../dates/Vote.svelte';
  import AddPeople from '../people/AddPeople.svelte';
  import WayBackIn from '../settings/WayBackIn.svelte';
  import Game from './Game.svelte';
  import LastTime from './LastTime.svelte';
  import MyReply from './MyReply.svelte';
  import NextStep from './NextStep.svelte';
  import NightCard from './NightCard.svelte';
  import Replies from './Replies.svelte';

  const { club }: { club: Club } = $props();
  const { view, isOrganizer, server } = $derived(club);
  const night = $derived(club.night(view.next));
  const isEmpty = $derived(isOrganizer && club.members.length === 0);
  /** Skipped ones that would have come first, since someone may be expecting them. */
  const skipped = $derived(
    view.nights.filter((it) => it.skipped && !it.is_past && (!night || it.when < night.when)),
  );
  let open = $state<'people' | 'schedule' | number>();
  const close = (): undefined => (open = undefined);
</script>

{#snippet votes()}
  {#each view.nights.filter(({ vote }) => vote) as night (night.night)}
    <Vote {club} {night} />
  {/each}
{/snippet}

{#if view.me !== null}
  {const owes = $derived(view.people[view.me]?.owes ?? 0)}
  <p>Hi, <b>{club.name(view.me)}</b>!{owes > 0 ? ` You owe the club ${club.money(owes)}.` : ''}</p>
{/if}
{#if isOrganizer}<LastTime {club} />{/if}
{#if !isOrganizer}{@render votes()}{/if}
{#each skipped as { night, day } (night)}<p><b>No Bunco on {day}.</b></p>{/each}

{#if isEmpty}
  <h2>Who is in your club?</h2>
  <p>Paste the names from a text or an email, or open a spreadsheet. Phone numbers can come too.</p>
  <button class="button primary big" onclick={() => (open = 'people')}>Add your members</button>
{:else if !night}
  <h2>{isOrganizer ? 'When do you play?' : 'No night is planned yet'}</h2>
  {#if isOrganizer}
    <p>Choose a day of the month, and each member gets a turn to host.</p>
    <button class="button primary big" onclick={() => (open = 'schedule')}>Pick the dates</button>
  {/if}
{:else}
  <NightCard {club} {night}>
    <button class="button quiet" onclick={() => (open = night.night)}>
      {night.can_host ? 'Place, date and more' : 'Add it to my calendar'}
    </button>
  </NightCard>
{/if}

{#if !isOrganizer}<LastTime {club} />{/if}
{#if isOrganizer && !isEmpty}<WayBackIn {club} nudge />{/if}

{#if night?.replies && !isEmpty}
  {#if isOrganizer}{@render votes()}{/if}
  <Game {club} {night} tonight />
  <Replies {club} {night} replies={night.replies} />
{/if}

{#if isOrganizer && !isEmpty && server && server.reach !== 'anyone'}
  <div class="card">
    <Switch
      label="Put links in messages"
      hint="They open only on this {server.reach === 'this_network'
        ? 'Wi-Fi'
        : 'computer'}. Without them, you enter the replies."
      checked={Boolean(club.address)}
      onchange={(on) => club.setLinksAnyway(on)}
    />
  </div>
{/if}

{#if night?.replies && !isEmpty}
  {#if isOrganizer}
    <NextStep {club} {night} replies={night.replies} />
  {:else if !night.vote}
    <!-- Under a vote, these would seem to answer it. -->
    <div class={{ dock: !view.nights.some(({ vote }) => vote) }}><MyReply {club} {night} /></div>
  {/if}
{/if}

{#if open === 'people'}
  <AddPeople {club} onclose={close} />
{:else if open === 'schedule'}
  <ScheduleDialog {club} onclose={close} />
{:else if open !== undefined}
  <NightDialog {club} id={open} onclose={close} />
{/if}

<style>
  .quiet {
    margin-bottom: -12px;
  }
</style>
