<!-- @component Opens a night's party with the club's rules and those coming, or leads to it. -->
<script lang="ts">
  import Confirm from '../../../components/Confirm.svelte';
  import { noteClub } from '../../../features/hosting/parties';
  import { backend, problemOf } from '../../../lib/backend';
  import type { NightView, PartyView } from '../../../lib/club-protocol';
  import { randomToken } from '../../../lib/keys';
  import type { PartyLink } from '../../../lib/protocol';
  import { ROOT, router } from '../../../lib/router.svelte';
  import { toast } from '../../../lib/toast.svelte';
  import type { Club } from '../club.svelte';

  type Kind = 'real_dice' | 'online';

  /** With `tonight`, it offers a new game only on the day. */
  const { club, night, tonight }: { club: Club; night: NightView; tonight?: boolean } = $props();
  const isToday = $derived(night.when.slice(0, 10) <= club.view.today);
  let early = $state<Kind>();
  let busy = false;
  /** Made, and perhaps not yet known to the club. Another try uses it again. */
  let made: (PartyLink & { kind: Kind; token: string }) | undefined;

  function enter({ party, token }: PartyView): void {
    noteClub(party, club.id);
    router.go(`/party/${party}#${token}`);
  }

  async function start(kind: Kind): Promise<void> {
    if (busy) return;
    [busy, early] = [true, undefined];
    const id = night.night;
    try {
      if (made?.kind !== kind) {
        await club.refresh();
        const coming = club.night(id)?.replies?.coming ?? [];
        const guests = coming.flatMap((person) => club.view.people[person]?.name ?? []);
        const party = { kind, token: randomToken(), rules: club.view.rules, guests };
        const link = await backend.createParty(party, { onDevice: club.onDevice });
        made = { ...link, kind, token: party.token };
      }
      const { party, code, token } = made;
      const problem = await club.send({ type: 'link_party', night: id, party, code, token });
      const linked = club.night(id)?.party;
      // Someone else pressed first.
      if (linked && linked.party !== party) backend.deleteParty(party, token).catch(() => {});
      if (linked) enter(linked);
      else if (problem) toast(problem.message);
    } catch (error) {
      toast(problemOf(error).message);
    }
    busy = false;
  }

  const press = (kind: Kind): unknown => (isToday ? start(kind) : (early = kind));
</script>

{#if night.party?.token}
  {const party = $derived(night.party)}
  <button class={['button gold', { big: !night.is_past }]} onclick={() => enter(party)}>
    {night.has_results ? 'Open the game, to correct it' : 'Go to the game'}
  </button>
  {#if !night.has_results}
    <p class="muted centred">Its results come here once it shows the final standings.</p>
  {/if}
{:else if night.party?.code}
  <a class="button gold big" href="{ROOT}/{night.party.code}">Join the game</a>
{:else if night.can_host && night.replies && (isToday || !tonight)}
  <button class={['button gold', { big: isToday }]} onclick={() => press('real_dice')}>
    Play with real dice
  </button>
  {#if !club.onDevice}
    <button class="button" onclick={() => press('online')}>Play on phones</button>
  {/if}
{/if}

{#if early}
  {const kind = $derived(early)}
  <Confirm
    title="Open the game now?"
    consequence="This night is {night.day}. You can set the game up ahead. Once it is played, it counts as that night."
    yes="Yes, open it"
    onyes={() => start(kind)}
    onclose={() => (early = undefined)}
  />
{/if}
