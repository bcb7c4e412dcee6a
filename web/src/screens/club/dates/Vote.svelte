<!-- @component A vote on a night's date. An organizer can vote for anyone, and settles it. -->
<script lang="ts">
  import Select from '../../../components/Select.svelte';
  import type { NightView, PersonId, Topic } from '../../../lib/club-protocol';
  import type { Club } from '../club.svelte';
  import Form from '../Form.svelte';
  import MessageDialog from '../messages/MessageDialog.svelte';

  const { club, night }: { club: Club; night: NightView } = $props();
  let chosen = $state<PersonId | null>(null);
  const voter = $derived(club.members.find((it) => it.person === (club.view.me ?? chosen))?.person);
  const voters = $derived([
    [null, 'Choose a member'] as const,
    ...club.members.map(({ person, name }) => [person, name] as const),
  ]);
  let settling = $state<{ date: string | null; label: string }>();
  let topic = $state<Topic>();
</script>

<section class="card stack" aria-label="Vote">
  <h2>Which dates work?</h2>
  <p class="muted">For the night now on {night.day}</p>
  {#if club.isOrganizer}
    <Select
      label="Enter votes for"
      options={voters}
      value={chosen}
      onchange={(it) => (chosen = it)}
    />
  {/if}
  {#each night.vote ?? [] as { date, label, can, cannot } (date)}
    <div class="stack date" role="group" aria-label={label}>
      <p>
        <b>{label}</b><br />
        {can.length ? `${can.length} can: ${club.names(can)}.` : 'Nobody has said yes yet.'}
      </p>
      <div class="row fill">
        {#if voter !== undefined}
          {#each [[true, 'Can', can], [false, 'Can’t', cannot]] as const as [yes, word, people] (word)}
            <button
              class={['button', { gold: people.includes(voter) }]}
              aria-pressed={people.includes(voter)}
              onclick={() =>
                club.act({ type: 'vote', night: night.night, person: voter, date, can: yes })}
            >
              {people.includes(voter) ? '✓ ' : ''}{word}
            </button>
          {/each}
        {/if}
        {#if club.isOrganizer}
          <button class="button" onclick={() => (settling = { date, label })}>Pick it</button>
        {/if}
      </div>
    </div>
  {/each}
  {#if club.isOrganizer}
    <div class="row fill">
      <button class="button quiet" onclick={() => (topic = { about: 'vote', night: night.night })}>
        Ask for votes
      </button>
      <button class="button quiet" onclick={() => (settling = { date: null, label: night.day })}>
        Call off the vote
      </button>
    </div>
  {/if}
</section>

{#if settling}
  {const { date, label } = $derived(settling)}
  <Form
    {club}
    title="End the vote?"
    submit="Yes, end it"
    action={() => ({ type: 'close_vote', night: night.night, date })}
    onclose={() => (settling = undefined)}
  >
    <p>
      {date
        ? `Bunco will be ${label}. The votes for that date become the replies.`
        : `Bunco stays on ${label}.`}
    </p>
  </Form>
{/if}
{#if topic}<MessageDialog {club} {topic} onclose={() => (topic = undefined)} />{/if}

<style>
  .date {
    gap: 6px;
    padding-top: 10px;
    border-top: 1px solid var(--line);
  }
</style>
