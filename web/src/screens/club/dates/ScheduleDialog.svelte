<script lang="ts">
  import { untrack } from 'svelte';
  import Choice from '../../../components/Choice.svelte';
  import Field from '../../../components/Field.svelte';
  import type { Action } from '../../../lib/club-protocol';
  import type { Club } from '../club.svelte';
  import Form from '../Form.svelte';

  const { club, onclose }: { club: Club; onclose: () => void } = $props();

  const numbered = (labels: string[]): { value: number; label: string }[] =>
    labels.map((label, i) => ({ value: i + 1, label }));
  const WEEKS = [
    ...numbered(['First', 'Second', 'Third', 'Fourth', 'Fifth']),
    { value: -1, label: 'Last' },
  ];
  const DAYS = numbered(['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun']);

  const before = untrack(() => club.view.schedule);
  let week = $state(before?.week ?? 0);
  let weekday = $state(before?.weekday ?? 0);
  let time = $state(before?.time.slice(0, 5) ?? '19:00');

  const action = (): Action | string =>
    time ? { type: 'set_schedule', schedule: { week, weekday, time } } : 'Choose a time.';

  async function stop(): Promise<void> {
    if (await club.act({ type: 'set_schedule', schedule: null })) onclose();
  }
</script>

<Form {club} title="When do you play?" submit="Use these dates" {action} {onclose}>
  <Choice label="Week of the month" options={WEEKS} bind:value={week} />
  {#if week === 5}<p>Most months have no fifth, and get no night. Did you mean Last?</p>{/if}
  <Choice label="Day" options={DAYS} bind:value={weekday} />
  <Field label="Time" type="time" bind:value={time} />
  {#if before}
    <p class="muted">
      A night that has an invitation out, or that you moved, keeps its date. The others may get new
      hostesses, so look over Dates afterward.
    </p>
    <button type="button" class="button quiet" onclick={stop}>We have no regular day</button>
  {:else}
    <p class="muted">No regular day? Add each night under Dates.</p>
  {/if}
</Form>
