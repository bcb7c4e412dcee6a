<!-- @component A past night's results, and how an organizer adds or mends them. -->
<script lang="ts">
  import Awaited from '../../../components/Awaited.svelte';
  import Select from '../../../components/Select.svelte';
  import type { NightView, PersonId } from '../../../lib/club-protocol';
  import type { NightOutcome } from '../../../lib/protocol';
  import type { Club } from '../club.svelte';
  import Form from '../Form.svelte';
  import Line from '../Line.svelte';
  import Lines from '../Lines.svelte';
  import MessageDialog from '../messages/MessageDialog.svelte';
  import AddResults from './AddResults.svelte';
  import OnPaper from './OnPaper.svelte';
  import { told } from './told';

  const { club, night }: { club: Club; night: NightView } = $props();
  const id = $derived(night.night);
  let open = $state<'add' | 'send' | 'remove'>();
  let correcting = $state.raw<NightOutcome>();
  let line = $state<{ name: string; person: PersonId | null }>();
  const close = (): undefined => (open = correcting = line = undefined);
</script>

{#if night.has_results}
  <Awaited ask={() => club.ask({ type: 'results', night: id })}>
    {#snippet children({ rows, outcome, other_currency })}
      <Lines label="Results">
        {#each rows as { name, person, place, totals }, i (i)}
          <Line
            title="{place ? `${place}. ` : ''}{person === null ? name : club.name(person)}"
            hint={told(club, totals)}
            onclick={club.isOrganizer ? () => (line = { name, person }) : undefined}
          />
        {/each}
      </Lines>
      {#if other_currency}<p>Its money was in another currency, so it is left out.</p>{/if}
      {#if outcome}
        <div class="row fill">
          <button class="button gold" onclick={() => (open = 'send')}>Send the results</button>
          {#if !night.party}
            <button class="button" onclick={() => (correcting = outcome)}>Correct them</button>
          {/if}
          <button class="button" onclick={() => (open = 'remove')}>Remove them</button>
        </div>
      {/if}
    {/snippet}
  </Awaited>
{:else}
  <p>No results yet.{night.party ? ' They come in when its game is finished.' : ''}</p>
  {#if club.isOrganizer}
    <button class="button primary" onclick={() => (open = 'add')}>Add the results</button>
  {/if}
{/if}

{#if open === 'add'}
  <AddResults {club} {night} onclose={close} />
{:else if open === 'send'}
  <MessageDialog {club} topic={{ about: 'results', night: id }} onclose={close} />
{:else if open === 'remove'}
  <Form
    {club}
    title="Remove these results?"
    submit="Yes, remove them"
    action={() => ({ type: 'set_results', night: id, outcome: null })}
    onclose={close}
  >
    <p>
      They leave the standings, and the ledger takes back their money. To have them back, you would
      type them in, or pick their game on the phone that ran it.
    </p>
  </Form>
{:else if correcting}
  <OnPaper {club} {night} before={correcting} onclose={close} />
{:else if line}
  {const { name, person } = $derived(line)}
  <Form
    {club}
    title="Who was “{name}”?"
    action={() => (person === null ? 'Choose who.' : { type: 'identify', night: id, name, person })}
    onclose={close}
  >
    <Select
      label="These results belong to"
      options={club.view.people.map(({ person, name }) => [person, name] as const)}
      value={person}
      onchange={(person) => (line = { name, person })}
    />
  </Form>
{/if}
