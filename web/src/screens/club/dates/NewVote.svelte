<script lang="ts">
  import { untrack } from 'svelte';
  import Field from '../../../components/Field.svelte';
  import type { Action, NightView } from '../../../lib/club-protocol';
  import type { Club } from '../club.svelte';
  import Form from '../Form.svelte';
  import { dateTimeIn } from '../../../lib/typed';

  interface Props {
    club: Club;
    night: NightView;
    ondone: () => void;
    onclose: () => void;
  }

  const { club, night, ondone, onclose }: Props = $props();
  const when = untrack(() => night.when);
  const dates = $state([when.slice(0, 10), '', '']);
  let time = $state(when.slice(11, 16));

  const action = (): Action => ({
    type: 'open_vote',
    night: night.night,
    dates: dates.flatMap((date) => dateTimeIn(date, time) ?? []),
  });
</script>

<Form {club} title="Vote on a date" submit="Start the vote" {action} {ondone} {onclose}>
  {#each dates.keys() as i (i)}
    <Field label="Choice {i + 1}" type="date" bind:value={dates[i]} />
  {/each}
  <button type="button" class="button quiet" onclick={() => dates.push('')}>Add a choice</button>
  <Field label="Time" type="time" bind:value={time} />
</Form>
