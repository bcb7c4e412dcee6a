<!-- @component One person's own page, with an organizer's tools. -->
<script lang="ts">
  import Awaited from '../../../components/Awaited.svelte';
  import Dialog from '../../../components/Dialog.svelte';
  import Icon from '../../../components/Icon.svelte';
  import type { PersonId } from '../../../lib/club-protocol';
  import { count, list, ordinal } from '../../../lib/words';
  import type { Club } from '../club.svelte';
  import Line from '../Line.svelte';
  import Lines from '../Lines.svelte';
  import Entries from '../money/Entries.svelte';
  import { told } from '../season/told';
  import PersonTools from './PersonTools.svelte';

  const { club, id, onclose }: { club: Club; id: PersonId; onclose: () => void } = $props();
  const person = $derived(club.view.people[id]);
</script>

{#if person}
  <Dialog title={person.name} {onclose}>
    {#if club.isOrganizer}<PersonTools {club} {person} />{/if}
    <Awaited ask={() => club.ask({ type: 'person', person: id })}>
      {#snippet children({ totals, hosted, crowns, nights, entries })}
        <div class="felt centred">
          {#if crowns.length}<p><Icon name="trophy" gold /> Champion of {list(crowns)}</p>{/if}
          <p class="display">{totals.nights ? count(totals.nights, 'night') : 'No nights yet'}</p>
          {#if totals.nights}<p>{told(club, totals)}</p>{/if}
          {#if hosted}<p class="muted">Hosted {count(hosted, 'time')}</p>{/if}
        </div>
        {#if entries?.length}
          {const owes = $derived(person.owes ?? 0)}
          <h3>
            {#if owes}{owes > 0 ? 'Owes' : 'Paid ahead'} {club.money(Math.abs(owes))}{:else}Paid up{/if}
          </h3>
          <Entries {club} {entries} />
        {/if}
        {#if nights.length}
          <Lines label="Nights played">
            {#each nights as { night, day, place, totals } (night)}
              <Line title={day} hint={told(club, totals)} figure={place ? ordinal(place) : ''} />
            {/each}
          </Lines>
        {/if}
      {/snippet}
    </Awaited>
  </Dialog>
{/if}

<style>
  .display {
    font-size: 1.5rem;
    color: var(--gold);
  }
</style>
