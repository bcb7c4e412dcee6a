<!-- @component Offers subs a seat and writes to them. An offer that is not sent is taken back. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { NightView, PersonId } from '../../../lib/club-protocol';
  import type { Club } from '../club.svelte';
  import MessageDialog from './MessageDialog.svelte';

  interface Props {
    club: Club;
    night: NightView;
    people: PersonId[];
    onclose: () => void;
  }

  const props: Props = $props();
  const { club, night, people, onclose } = untrack(() => ({ ...props }));
  const hadOffers = night.replies?.subs?.offers.map(({ person }) => person) ?? [];
  const lacksLink = (person: PersonId): boolean =>
    Boolean(club.address && club.view.people[person]?.private?.needs_link);
  // The link in a group message opens only for those who have had their own.
  const turns = people.some(lacksLink) ? people.map((person) => [person]) : [people];
  let asked = $state.raw<PersonId[]>();

  async function askNext(): Promise<void> {
    const next = turns.shift();
    asked = undefined;
    if (next && (await club.act({ type: 'ask', night: night.night, people: next }))) asked = next;
    else onclose();
  }

  function onsent(): void {
    for (const person of asked?.filter(lacksLink) ?? []) {
      void club.act({ type: 'sent_link', person });
    }
    void askNext();
  }

  function giveUp(): void {
    for (const person of asked?.filter((it) => !hadOffers.includes(it)) ?? []) {
      void club.act({ type: 'take_back_offer', night: night.night, person });
    }
    onclose();
  }

  $effect(() => untrack(() => void askNext()));
</script>

{#if asked}
  {const person = $derived(asked.length === 1 ? (asked[0] ?? null) : null)}
  <MessageDialog
    {club}
    topic={{ about: 'ask', night: night.night, person }}
    ondone={onsent}
    onclose={giveUp}
  />
{/if}
