<!-- @component The one thing that an organizer should do next, under her thumb. -->
<script lang="ts">
  import type { NightView, PersonId, Replies, Topic } from '../../../lib/club-protocol';
  import type { Club } from '../club.svelte';
  import HostessDialog from '../dates/HostessDialog.svelte';
  import AskSubs from '../messages/AskSubs.svelte';
  import MessageDialog from '../messages/MessageDialog.svelte';
  import SendLinks from '../messages/SendLinks.svelte';

  const { club, night, replies }: { club: Club; night: NightView; replies: Replies } = $props();
  let topic = $state<Topic>();
  let linking = $state(false);
  let asking = $state<PersonId>();
  let replacing = $state(false);

  const lackLinks = $derived(
    club.address ? club.members.filter((it) => it.private?.needs_link).map((it) => it.person) : [],
  );

  const step = $derived.by((): [string, () => unknown] | undefined => {
    const id = { night: night.night };
    const [promoted] = replies.subs?.to_tell ?? [];
    const sub = replies.subs?.next ?? undefined;
    const unsure = replies.silent.length + replies.maybe.length;
    // On the day, the game's own button leads.
    const isTonight = night.party || night.when.slice(0, 10) <= club.view.today;
    if (promoted !== undefined) {
      const seat: Topic = { about: 'seat', ...id, person: promoted };
      return [`Tell ${club.name(promoted)} she’s in`, () => (topic = seat)];
    }
    if (night.party) return undefined;
    if (night.hostess !== null && replies.not_coming.includes(night.hostess) && !night.vote) {
      return ['Find another hostess', () => (replacing = true)];
    }
    if (lackLinks.length) {
      const label = replies.invited ? `Invite ${lackLinks.length} more` : 'Send the invitation';
      return [label, () => (linking = true)];
    }
    if (night.vote) return undefined;
    if (!replies.invited) {
      return ['Send the invitation', () => (topic = { about: 'invitation', ...id })];
    }
    if (sub !== undefined) return [`Ask ${club.name(sub)} to sub`, () => (asking = sub)];
    if (!unsure || isTonight) return undefined;
    return ['Send a nudge', () => (topic = { about: 'nudge', ...id })];
  });
</script>

{#if step}
  <div class="dock"><button class="button primary big" onclick={step[1]}>{step[0]}</button></div>
{/if}

{#if topic}<MessageDialog {club} {topic} onclose={() => (topic = undefined)} />{/if}
{#if linking}<SendLinks {club} people={lackLinks} onclose={() => (linking = false)} />{/if}
{#if asking !== undefined}
  <AskSubs {club} {night} people={[asking]} onclose={() => (asking = undefined)} />
{/if}
{#if replacing}
  <HostessDialog
    {club}
    {night}
    ondone={() => (topic = { about: 'change', night: night.night })}
    onclose={() => (replacing = false)}
  />
{/if}
