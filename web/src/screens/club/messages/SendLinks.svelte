<!-- @component Goes through those who lack their own link, one message each. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Awaited from '../../../components/Awaited.svelte';
  import Dialog from '../../../components/Dialog.svelte';
  import type { Message, PersonId } from '../../../lib/club-protocol';
  import type { Club } from '../club.svelte';
  import Send from './Send.svelte';

  const { club, people, onclose }: { club: Club; people: PersonId[]; onclose: () => void } =
    $props();

  const queue = untrack(() => people);
  /** These messages name the next night, so when everyone gets one they are its invitation. */
  const invites = untrack(() => queue.length === club.members.length);
  let at = $state(0);
  const person = $derived(queue[at] ?? 0);

  const ask = (): Promise<Message> =>
    untrack(() =>
      club.ask({ type: 'message', topic: { about: 'link', person }, page: club.address ?? null }),
    );

  function done(sent: boolean): void {
    const next = club.night(club.view.next);
    void club.act({ type: 'sent_link', person });
    if (sent && invites && next && !next.replies?.invited) {
      void club.act({ type: 'sent_invitation', night: next.night });
    }
    const following = at + 1;
    // A link that left the page in its own click would not be followed.
    setTimeout(() => (following < queue.length ? (at = following) : onclose()));
  }
</script>

<Dialog title="Invite {club.name(person)}" {onclose}>
  <p class="muted" role="status">
    {at + 1} of {queue.length}. Each gets her own link once. After that, one message does for all.
  </p>
  {#key person}
    <Awaited {ask}>
      {#snippet children(message)}<Send {club} {message} onsent={() => done(true)} />{/snippet}
    </Awaited>
    <button class="button quiet" onclick={() => done(false)}>She doesn’t need a link</button>
  {/key}
</Dialog>
