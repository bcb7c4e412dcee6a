<!-- @component The head count, and who has said what. An organizer taps a name to answer for her. -->
<script lang="ts">
  import type { NightView, PersonId, Replies } from '../../../lib/club-protocol';
  import type { Club } from '../club.svelte';
  import AskSubs from '../messages/AskSubs.svelte';
  import AnswerFor from './AnswerFor.svelte';

  const { club, night, replies }: { club: Club; night: NightView; replies: Replies } = $props();

  const offers = (lapsed: boolean): PersonId[] =>
    replies.subs?.offers.filter((it) => it.lapsed === lapsed).map(({ person }) => person) ?? [];
  const unasked = $derived(replies.subs?.unasked ?? []);
  const groups = $derived(
    Object.entries({
      Coming: replies.coming,
      'In line for a seat': replies.waiting,
      Maybe: replies.maybe,
      'No answer yet': replies.silent,
      'Subs with an offer': offers(false),
      'Offer expired': offers(true),
      'Can’t come': replies.not_coming,
      'Subs to ask': unasked,
    }).filter(([, people]) => people.length),
  );
  let chosen = $state<PersonId>();
  let asking = $state.raw<PersonId[]>();
  const needed = $derived(Math.ceil(replies.coming.length / club.view.rules.table_size));

  function label(person: PersonId): string {
    const [member] = replies.stand_ins.find(([, sub]) => sub === person) ?? [];
    return club.name(person) + (member === undefined ? '' : ` (for ${club.name(member)})`);
  }
</script>

<section class="card stack" aria-label="Who is coming">
  <h2>{replies.head_count}</h2>
  {#if night.hostess !== null && replies.not_coming.includes(night.hostess)}
    <p class="error">{club.name(night.hostess)} is the hostess, and can’t come.</p>
  {/if}
  {#if club.isOrganizer && needed > replies.tables}
    <button
      class="button"
      onclick={() => club.act({ type: 'set_tables', night: night.night, tables: needed })}
    >
      Fill {needed} tables with subs
    </button>
  {/if}
  {#if club.isOrganizer}<p class="muted">Tap a name to answer for her.</p>{/if}
  {#each groups as [title, people] (title)}
    <div role="group" aria-label={title}>
      <h3>{title}</h3>
      {#if club.isOrganizer}
        <div class="row">
          {#each people as person (person)}
            <button class="button" onclick={() => (chosen = person)}>{label(person)}</button>
          {/each}
        </div>
      {:else}
        <p>{people.map(label).join(', ')}</p>
      {/if}
    </div>
  {/each}
  {#if unasked.length > 1}
    <button class="button quiet" onclick={() => (asking = unasked)}>
      Ask all {unasked.length} subs at once
    </button>
  {/if}
</section>

{#if chosen !== undefined}
  <AnswerFor
    {club}
    {night}
    {replies}
    person={chosen}
    onask={(person) => (asking = [person])}
    onclose={() => (chosen = undefined)}
  />
{/if}
{#if asking}<AskSubs {club} {night} people={asking} onclose={() => (asking = undefined)} />{/if}

<style>
  h2 {
    font-size: 1.15rem;
  }

  .row {
    gap: 6px;
    margin-top: 4px;
  }

  .row .button {
    padding-inline: 12px;
    font-weight: 400;
  }
</style>
