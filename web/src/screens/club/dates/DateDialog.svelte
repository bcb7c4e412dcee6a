<!-- @component Moves a night, or with none adds one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Field from '../../../components/Field.svelte';
  import Switch from '../../../components/Switch.svelte';
  import type { Action, NightId, NightView } from '../../../lib/club-protocol';
  import type { Club } from '../club.svelte';
  import Form from '../Form.svelte';
  import { dateTimeIn } from '../../../lib/typed';

  interface Props {
    club: Club;
    night?: NightView;
    ondone: (night: NightId | undefined) => void;
    onclose: () => void;
  }

  const { club, night, ondone, onclose }: Props = $props();
  const before = untrack(() => night);
  let date = $state(before?.when.slice(0, 10) ?? '');
  let time = $state(
    untrack(() => before?.when.slice(11) ?? club.view.schedule?.time ?? '19:00').slice(0, 5),
  );
  let askAgain = $state(true);
  const hasReplies = $derived.by(() => {
    const { coming = [], maybe = [], not_coming = [], invited } = night?.replies ?? {};
    return invited || coming.length + maybe.length + not_coming.length > 0;
  });
  const isNewDay = $derived(hasReplies && !before?.when.startsWith(date));

  function action(): Action | string {
    const when = dateTimeIn(date, time);
    if (!when) return 'Choose a date and a time.';
    if (!before) return { type: 'add_night', when };
    return { type: 'move_night', night: before.night, when, ask_again: isNewDay && askAgain };
  }

  const done = (): void =>
    ondone(club.view.nights.find((it) => it.when.startsWith(date) && !it.skipped)?.night);
</script>

<Form {club} title={before ? 'Move this night' : 'Add a night'} {action} ondone={done} {onclose}>
  {#if !before}<p>It can be one you’ve already played.</p>{/if}
  <Field label="Date" type="date" bind:value={date} />
  {#if night && !night.is_past && date && date < club.view.today}
    <p class="error" role="status">That date has passed. Is the year right?</p>
  {/if}
  <Field label="Time" type="time" bind:value={time} />
  {#if isNewDay}
    <Switch label="Ask everyone again" hint="Clears the replies" bind:checked={askAgain} />
  {/if}
</Form>
