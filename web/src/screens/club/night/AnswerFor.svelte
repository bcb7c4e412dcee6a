<!-- @component What an organizer can do about one person's seat. -->
<script lang="ts">
  import Dialog from '../../../components/Dialog.svelte';
  import type { Action, NightView, PersonId, Replies, Reply } from '../../../lib/club-protocol';
  import type { Club } from '../club.svelte';
  import NameSub from './NameSub.svelte';
  import ReplyButtons from './ReplyButtons.svelte';

  interface Props {
    club: Club;
    night: NightView;
    replies: Replies;
    person: PersonId;
    onask: (person: PersonId) => void;
    onclose: () => void;
  }

  const { club, night, replies, person, onask, onclose }: Props = $props();
  const about = $derived({ night: night.night, person });
  const isSub = $derived(club.view.subs.includes(person));
  const offer = $derived(replies.subs?.offers.find((it) => it.person === person));
  const [, standIn] = $derived(replies.stand_ins.find(([member]) => member === person) ?? []);
  const reply = $derived.by((): Reply | null => {
    if ([...replies.coming, ...replies.waiting].includes(person)) return 'yes';
    if (replies.not_coming.includes(person)) return 'no';
    return replies.maybe.includes(person) ? 'maybe' : null;
  });
  let naming = $state(false);

  async function act(action: Action): Promise<void> {
    const close = onclose;
    if (await club.act(action)) close();
  }

  function ask(): void {
    onask(person);
    onclose();
  }
</script>

<Dialog title="Is {club.name(person)} coming?" {onclose}>
  {#if offer?.until}<p>Her offer {offer.lapsed ? 'expired' : 'expires'} {offer.until}.</p>{/if}
  {#if standIn !== undefined}
    <p>{club.name(standIn)} is her sub, and loses the seat if this answer changes.</p>
  {/if}
  <ReplyButtons {reply} onreply={(reply) => act({ type: 'reply', ...about, reply })} />
  {#if replies.waiting.includes(person)}
    <button class="button" onclick={() => act({ type: 'seat', ...about })}>
      Give her a seat anyway
    </button>
  {:else if isSub && reply !== 'yes'}
    <button class="button gold" onclick={ask}>
      Ask her{offer || reply ? ' again' : ' to sub'}
    </button>
    {#if offer}
      <button class="button" onclick={() => act({ type: 'take_back_offer', ...about })}>
        Take back the offer
      </button>
    {/if}
  {:else if !isSub}
    <button class="button" onclick={() => (naming = true)}>She has her own sub</button>
  {/if}
  {#if reply && !(club.view.settings.assume_yes && !isSub)}
    <button class="button quiet" onclick={() => act({ type: 'reply', ...about, reply: null })}>
      She hasn’t answered
    </button>
  {/if}
</Dialog>

{#if naming}<NameSub {club} {night} {person} {onclose} />{/if}
