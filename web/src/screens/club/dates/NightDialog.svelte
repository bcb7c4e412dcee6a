<!-- @component All about one night, and all that can be done with it. -->
<script lang="ts">
  import Dialog from '../../../components/Dialog.svelte';
  import Fold from '../../../components/Fold.svelte';
  import Select from '../../../components/Select.svelte';
  import type { NightId, NightView, Topic } from '../../../lib/club-protocol';
  import { count } from '../../../lib/words';
  import type { Club } from '../club.svelte';
  import MessageDialog from '../messages/MessageDialog.svelte';
  import Game from '../night/Game.svelte';
  import MyReply from '../night/MyReply.svelte';
  import NightCard from '../night/NightCard.svelte';
  import Replies from '../night/Replies.svelte';
  import SaveFile from '../SaveFile.svelte';
  import Results from '../season/Results.svelte';
  import DateDialog from './DateDialog.svelte';
  import HostessDialog from './HostessDialog.svelte';
  import NewVote from './NewVote.svelte';
  import PlaceDialog from './PlaceDialog.svelte';
  import Vote from './Vote.svelte';

  const { club, id, onclose }: { club: Club; id: NightId; onclose: () => void } = $props();
  const night = $derived(club.night(id));
  const isNext = $derived(club.view.next === id);
  let open = $state<'date' | 'hostess' | 'place' | 'vote'>();
  let topic = $state<Topic>();
  const close = (): undefined => (open = undefined);

  /** Calendars are slow to notice, so those who have heard of a night are told. */
  function offerToTell(wasExpected: boolean): void {
    if (wasExpected && !night?.is_past) topic = { about: 'change', night: id };
  }

  let wasExpected = false;

  function change(what: typeof open): void {
    wasExpected = Boolean(night?.replies?.invited);
    open = what;
  }

  async function skip({ skipped }: NightView): Promise<void> {
    const done = await club.act({ type: 'skip_night', night: id, skipped: !skipped });
    if (done) offerToTell(true);
  }

  const tableChoices = (tables: number): [number, string][] =>
    Array.from({ length: tables + 4 }, (_, i) => [i + 1, count(i + 1, 'table')]);
</script>

{#if night}
  {const { replies, skipped, is_past } = $derived(night)}
  <Dialog title={is_past ? 'A past night' : 'Bunco night'} {onclose}>
    <NightCard {club} {night} />
    {#if is_past && !skipped}<Results {club} {night} />{/if}
    {#if !isNext}
      {#if night.vote}<Vote {club} {night} />{:else}<MyReply {club} {night} />{/if}
    {/if}
    <Game {club} {night} />
    {#if !is_past}
      <SaveFile
        label={skipped ? 'Update my calendar' : 'Add to my calendar'}
        name="bunco-{night.when.slice(0, 10)}.ics"
        type="text/calendar"
        text={() => club.ask({ type: 'calendar', night: id })}
      />
    {/if}
    <div class="row fill">
      {#if night.can_host && !skipped}
        <button class="button" onclick={() => change('place')}>Place and note</button>
      {/if}
      {#if club.isOrganizer && !skipped}
        <button class="button" onclick={() => change('hostess')}>Hostess</button>
        <button class="button" onclick={() => change('date')}>Move it</button>
        {#if replies && !night.vote}
          <button class="button" onclick={() => change('vote')}>Vote on a date</button>
        {/if}
      {/if}
      {#if club.isOrganizer && !night.has_results}
        <button class="button" onclick={() => skip(night)}>
          {skipped ? 'Put it back on' : 'Skip it'}
        </button>
      {/if}
    </div>
    {#if club.isOrganizer && !is_past}
      <h3>Send a message</h3>
      <div class="row fill">
        {#each [['invitation', 'Invitation'], ['nudge', 'Nudge'], ['change', 'A change']] as const as [about, label] (about)}
          {#if replies || about === 'change'}
            <button class="button" onclick={() => (topic = { about, night: id })}>
              {label}
            </button>
          {/if}
        {/each}
      </div>
    {/if}
    {#if club.isOrganizer && replies}
      <Select
        label="Fill with subs up to"
        options={tableChoices(replies.tables)}
        value={replies.tables}
        onchange={(tables) => club.act({ type: 'set_tables', night: id, tables })}
      />
    {/if}
    {#if replies && !isNext}
      <Fold title="Who is coming"><Replies {club} {night} {replies} /></Fold>
    {/if}
  </Dialog>

  {#if open === 'date'}
    <DateDialog {club} {night} ondone={() => offerToTell(wasExpected)} onclose={close} />
  {:else if open === 'hostess'}
    <HostessDialog {club} {night} ondone={() => offerToTell(wasExpected)} onclose={close} />
  {:else if open === 'place'}
    <PlaceDialog {club} {night} onclose={close} />
  {:else if open === 'vote'}
    <NewVote {club} {night} ondone={() => (topic = { about: 'vote', night: id })} onclose={close} />
  {/if}
  {#if topic}<MessageDialog {club} {topic} onclose={() => (topic = undefined)} />{/if}
{/if}
