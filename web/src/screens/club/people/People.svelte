<script lang="ts">
  import Fold from '../../../components/Fold.svelte';
  import type { PersonId, PersonView } from '../../../lib/club-protocol';
  import type { Club } from '../club.svelte';
  import Line from '../Line.svelte';
  import Lines from '../Lines.svelte';
  import AddPeople from './AddPeople.svelte';
  import EditPerson from './EditPerson.svelte';
  import PersonDialog from './PersonDialog.svelte';

  const { club }: { club: Club } = $props();
  const others = $derived(club.view.people.filter(({ role, left }) => left || role === 'guest'));
  let open = $state<'list' | 'one' | PersonId>();
  const close = (): undefined => (open = undefined);

  function hint({ person, owes, private: own }: PersonView): string {
    const parts = [
      person === club.view.me && 'You',
      own?.details.phone ?? own?.details.email,
      owes && owes > 0 && `Owes ${club.money(owes)}`,
    ];
    return parts.filter(Boolean).join(' · ');
  }
</script>

{#snippet line(person: PersonView)}
  <Line title={person.name} hint={hint(person)} onclick={() => (open = person.person)} />
{/snippet}

{#if club.isOrganizer}
  <div class="row fill">
    <button class="button" onclick={() => (open = 'one')}>Add a person</button>
    <button class="button" onclick={() => (open = 'list')}>Add a list</button>
  </div>
{/if}
<h2>Members: {club.members.length}</h2>
{#if club.members.length}
  <Lines label="Members">
    {#each club.members as person (person.person)}{@render line(person)}{/each}
  </Lines>
{/if}
<h2>Subs: {club.subs.length}</h2>
{#if club.subs.length}
  {#if club.isOrganizer}<p class="muted">They are asked in this order.</p>{/if}
  <Lines label="Subs">
    {#each club.subs as person, i (person.person)}
      {#if club.isOrganizer && i > 0}
        <Line title={person.name} hint={hint(person)} onclick={() => (open = person.person)}>
          <button
            class="button"
            aria-label="Move up: {person.name}"
            onclick={() => club.act({ type: 'raise_sub', person: person.person })}
          >
            Move up
          </button>
        </Line>
      {:else}{@render line(person)}{/if}
    {/each}
  </Lines>
{/if}
{#if others.length}
  <Fold title="Guests and former members">
    <ul class="plain-list">
      {#each others as person (person.person)}{@render line(person)}{/each}
    </ul>
  </Fold>
{/if}

{#if open === 'list'}
  <AddPeople {club} onclose={close} />
{:else if open === 'one'}
  <EditPerson {club} onclose={close} />
{:else if open !== undefined}
  <PersonDialog {club} id={open} onclose={close} />
{/if}
