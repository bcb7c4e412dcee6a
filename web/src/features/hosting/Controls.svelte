<!-- @component Everything a host can do to a party, as far as its phase allows. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Confirm from '../../components/Confirm.svelte';
  import Icon from '../../components/Icon.svelte';
  import Dialog from '../../components/Dialog.svelte';
  import Switch from '../../components/Switch.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import type { Action, View } from '../../lib/protocol';
  import { ROOT } from '../../lib/router.svelte';
  import { settings } from '../../lib/settings.svelte';
  import { play } from '../../lib/sound';
  import { toast } from '../../lib/toast.svelte';
  import NotMe from '../joining/NotMe.svelte';
  import WhoPaid from '../prizes/WhoPaid.svelte';
  import WhoWins from '../prizes/WhoWins.svelte';
  import EndEarly from './EndEarly.svelte';
  import EraseDetails from './EraseDetails.svelte';
  import GuestList from './GuestList.svelte';
  import HostLink from './HostLink.svelte';
  import Invite from './Invite.svelte';
  import OneDevice from './OneDevice.svelte';
  import Pace from './Pace.svelte';
  import { deleteParty } from './parties';

  interface Props {
    connection: Connection;
    view: View;
    onclose: () => void;
    children?: Snippet;
  }

  const { connection, view, onclose, children }: Props = $props();
  const { room, party, me } = $derived(view);
  const over = $derived(room.phase === 'prizes' || room.phase === 'finished');
  const online = $derived(party.kind === 'online');
  const underway = $derived(!over && room.phase !== 'lobby');

  const SOUND_STARTS_MS = 200;

  type Panel = 'guests' | 'invite' | 'pace' | 'link' | 'pot' | 'set' | 'end' | 'erase' | 'delete';
  let open = $state<Panel | null>(null);
  const back = (): null => (open = null);

  function testBell(): void {
    settings.sound = true;
    // The tap that turns sound on takes a moment to do it.
    setTimeout(play, SOUND_STARTS_MS, 'bell');
    toast('No bell? Turn the volume up, and take an iPhone off silent.');
  }

  /** Closes the controls, so that the host sees what she did. */
  async function act(action: Action, done?: string): Promise<void> {
    const sent = connection.act(action);
    onclose();
    if ((await sent) && done) toast(done);
  }
</script>

{#snippet opener(sheet: typeof open, label: string)}
  <button class="button" onclick={() => (open = sheet)}>{label}</button>
{/snippet}

<Dialog title="Host controls" {onclose}>
  {#if underway}
    <div class="row fill">
      <button class="button gold" onclick={() => act({ type: 'pause', on: !room.paused })}>
        {#if room.paused}Keep playing{:else}<Icon name="pause" />Pause{/if}
      </button>
      <!-- It keeps its place between rounds, so that nothing else slides under her thumb. -->
      {#if online}<button
          class="button gold"
          disabled={room.phase !== 'playing' || room.bell !== null}
          onclick={() => act({ type: 'ring_bell', round: room.round })}
        >
          <Icon name="bell" />Ring the bell
        </button>{/if}
    </div>
    {#if online}{@render opener('guests', 'Guests and seats')}{/if}
    {#if party.code}
      {@render opener('invite', online ? 'Invite someone' : 'Phones and the big screen')}
    {:else}
      {@render opener('invite', 'The big screen')}
    {/if}
  {/if}
  {@render children?.()}
  {#if party.rules.stake}{@render opener('pot', 'Who chipped in')}{/if}
  <WhoWins {connection} {view} />
  {#if !over && party.code}
    {#if online}{@render opener('pace', 'Pace and sound')}{/if}
    <Switch
      label="Lock the door"
      hint="Nobody new can join"
      checked={party.locked}
      onchange={(on) => connection.act({ type: 'lock', on })}
    />
  {/if}
  {#if underway && !room.ended_early}
    <div class="row fill">
      {@render opener('set', 'Add a set')}
      {#if room.next?.type !== 'prizes'}{@render opener('end', 'End early')}{/if}
    </div>
  {/if}
  {#if !over}<button class="button" onclick={testBell}>Test the bell</button>{/if}
  {#if !over}<NotMe {connection} {view} />{/if}
  <!-- An installed app has no Back button. -->
  {#if !online || !underway}<a class="button" href="{ROOT}/">Home page</a>{/if}
  {#if me.owner && party.code}{@render opener('link', 'The host’s link')}{/if}
  <button class="button quiet" onclick={() => (open = 'erase')}>Erase guests’ details</button>
  {#if me.owner}
    <button class="button quiet" onclick={() => (open = 'delete')}>Delete this party</button>
  {:else if over}
    <p>The night is over. Thank you for helping!</p>
  {/if}
</Dialog>

{#if open === 'guests'}
  <Dialog title="Guests and seats" onclose={back}><GuestList {connection} {view} /></Dialog>
{:else if open === 'invite' && party.code}
  <Dialog title="Invite someone" onclose={back}>
    <Invite code={party.code} occasion={party.occasion} />
  </Dialog>
{:else if open === 'invite'}
  <Dialog title="The big screen" onclose={back}><OneDevice party={connection.party} /></Dialog>
{:else if open === 'pace'}
  <Dialog title="Pace and sound" onclose={back}><Pace {connection} {view} /></Dialog>
{:else if open === 'link'}
  <HostLink {connection} onclose={back} />
{:else if open === 'set'}
  <Confirm
    title="Add a set?"
    consequence="The night will have {room.rounds +
      room.rounds_per_set} rounds instead of {room.rounds}."
    yes="Yes, add a set"
    onyes={() => act({ type: 'add_set', rounds: room.rounds }, 'One more set!')}
    onclose={back}
  />
{:else if open === 'end'}
  <EndEarly {connection} {view} onend={act} onclose={back} />
{:else if open === 'pot'}
  <WhoPaid {connection} {view} onclose={back} />
{:else if open === 'erase'}
  <EraseDetails {connection} onclose={back} />
{:else if open === 'delete'}
  <Confirm
    title="Delete this party?"
    consequence="Its names, scores and results will be erased {party.code
      ? 'for everyone'
      : 'from this device'}. This cannot be undone."
    yes="Yes, delete it"
    onyes={() => deleteParty(connection)}
    onclose={back}
  />
{/if}
