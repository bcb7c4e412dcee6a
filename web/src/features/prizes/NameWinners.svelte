<!-- @component The host's last word on one prize: she checks who wins it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import Dialog from '../../components/Dialog.svelte';
  import Finder from '../../components/Finder.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import type { GuestId, PrizeToName, View } from '../../lib/protocol';
  import { toast } from '../../lib/toast.svelte';
  import { names } from '../../lib/words';
  import CheckName from './CheckName.svelte';

  interface Props {
    connection: Connection;
    view: View;
    prize: PrizeToName;
    onclose: () => void;
  }

  const { connection, view, prize, onclose }: Props = $props();
  $effect(() => connection.follow('desk', 'people'));

  const checked = new SvelteSet(untrack(() => prize.winners?.map(({ guest }) => guest)));
  const able = $derived(new Set(view.desk?.in_the_running));
  const people = $derived(
    [...(view.people?.guests ?? []), ...view.me.removed].flatMap(({ guest, name }) =>
      guest !== null && able.has(guest) ? [{ guest, name }] : [],
    ),
  );
  const chosen = $derived(people.filter(({ guest }) => checked.has(guest)));
  const outcome = $derived(`${names(chosen)} ${chosen.length > 1 ? 'share' : 'wins'} it.`);

  async function name(winners: GuestId[] | null, done: string): Promise<void> {
    const message = `${prize.title}: ${done}`;
    const sent = connection.act({ type: 'name_winners', prize: prize.prize, winners });
    onclose();
    if (await sent) toast(message);
  }

  function save(): void {
    void name(
      chosen.map(({ guest }) => guest),
      outcome,
    );
  }
</script>

<Dialog title={prize.title} {onclose}>
  <p>
    Check the winner, or several to share it.
    {#if view.results}Later prizes and the money can change to match.{/if}
  </p>
  {#if prize.named}
    {#if prize.hosts_choice}
      <button class="button" onclick={() => name(null, 'nobody is named.')}>
        Leave it unnamed
      </button>
    {:else}
      <button class="button" onclick={() => name(null, 'it goes by the rules.')}>
        Go by the rules again
      </button>
    {/if}
  {/if}
  <Finder {people}>
    {#snippet row({ guest, name })}
      <CheckName
        {name}
        checked={checked.has(guest)}
        onchange={(box) => (box.checked ? checked.add(guest) : checked.delete(guest))}
      />
    {/snippet}
  </Finder>
  {#if !prize.hosts_choice}
    <button class="button quiet" onclick={() => name([], 'nobody wins it.')}>
      Give it to nobody
    </button>
  {/if}
  <div class="save stack">
    <p class="centred" role="status"><b>{chosen.length ? outcome : 'Nobody is checked.'}</b></p>
    <button class="button primary" disabled={!chosen.length} onclick={save}>
      Save the {chosen.length > 1 ? 'winners' : 'winner'}
    </button>
  </div>
</Dialog>

<style>
  /* It stays in sight under a long list, and covers the dialog's own padding. */
  .save {
    --edge: max(22px, env(safe-area-inset-bottom));
    position: sticky;
    bottom: calc(-1 * var(--edge));
    gap: 6px;
    margin-bottom: calc(-1 * var(--edge));
    padding: 8px 0 var(--edge);
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
    background: var(--paper);
  }

  /* A phone's keyboard, or a phone held sideways, leaves no room for both. */
  @media (max-height: 30em) {
    .save {
      position: static;
    }
  }
</style>
