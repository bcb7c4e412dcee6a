<!-- @component Adds members and subs from a list, or from a party that was hosted here. -->
<script lang="ts">
  import Dialog from '../../../components/Dialog.svelte';
  import Fold from '../../../components/Fold.svelte';
  import Switch from '../../../components/Switch.svelte';
  import type { Destination } from '../../../features/hosting/guest-list/destination';
  import { inRequests } from '../../../features/hosting/guest-list/parts';
  import { hosted } from '../../../features/hosting/parties';
  import { BackendError } from '../../../lib/backend/types';
  import type { NewPerson } from '../../../lib/club-protocol';
  import type { Club } from '../club.svelte';
  import PastParties from '../PastParties.svelte';
  import FromParty from './FromParty.svelte';

  const { club, onclose }: { club: Club; onclose: () => void } = $props();
  let asSubs = $state(false);
  let party = $state<string>();

  async function add(all: NewPerson[]): Promise<void> {
    const marked = all.map((it) =>
      asSubs ? { ...it, details: { ...it.details, sub: true } } : it,
    );
    for (const people of inRequests(marked)) {
      const problem = await club.send({ type: 'add_people', people });
      if (problem) throw new BackendError(problem);
    }
  }

  const to: Destination = $derived({
    id: club.id,
    noun: ['person', 'people'],
    label: 'Their names',
    listed: [...club.members, ...club.subs].map(({ person, name }) => ({ guest: person, name })),
    marksPaid: false,
    down: false,
    add: (entries, verdicts) =>
      add(
        entries.flatMap(({ id, details }) => {
          const name = verdicts.get(id)?.name;
          return name ? [{ name, details }] : [];
        }),
      ),
  });
</script>

<Dialog title="Add people" {onclose}>
  {#if club.members.length}<Switch label="These are all subs" bind:checked={asSubs} />{/if}
  {#if party}
    <FromParty {party} {add} ondone={onclose} />
    <button class="button quiet" onclick={() => (party = undefined)}>Back</button>
  {:else}
    {#if hosted.read().length}
      <Fold title="From a past party">
        <PastParties parties={hosted.read()} onchoose={(chosen) => (party = chosen)} />
      </Fold>
    {/if}
    {#await import('../../../features/hosting/guest-list/Import.svelte') then { default: Import }}
      <Import {to} ondone={onclose} />
    {/await}
  {/if}
</Dialog>
