<!-- @component Lines of the ledger. An organizer can take one back, which adds its opposite. -->
<script lang="ts">
  import type { EntryView } from '../../../lib/club-protocol';
  import type { Club } from '../club.svelte';
  import Form from '../Form.svelte';
  import Line from '../Line.svelte';
  import Lines from '../Lines.svelte';

  const { club, entries }: { club: Club; entries: EntryView[] } = $props();
  let chosen = $state.raw<EntryView>();

  const title = ({ what, person }: EntryView): string =>
    person === null ? what : `${what}: ${club.name(person)}`;
  const figure = ({ kind, fund, owed }: EntryView): string =>
    fund
      ? club.money(fund)
      : kind === 'payment'
        ? `paid ${club.money(-owed)}`
        : `owes ${club.money(owed)}`;
</script>

<Lines label="Entries">
  {#each entries as entry (entry.entry)}
    <Line
      title={title(entry)}
      hint={entry.note ? `${entry.day} · ${entry.note}` : entry.day}
      figure={figure(entry)}
      onclick={club.isOrganizer && entry.can_reverse ? () => (chosen = entry) : undefined}
    />
  {/each}
</Lines>

{#if chosen}
  {const { entry } = $derived(chosen)}
  <Form
    {club}
    title="Was this a mistake?"
    submit="Yes, take it back"
    action={() => ({ type: 'reverse', entry })}
    onclose={() => (chosen = undefined)}
  >
    <p><b>{title(chosen)}, {figure(chosen)}</b></p>
    <p>It stays in the ledger, and a new entry cancels it.</p>
  </Form>
{/if}
