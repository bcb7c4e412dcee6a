<!-- @component For a host whose party will not connect: tonight's game on her own device instead. -->
<script lang="ts">
  import Dialog from '../../components/Dialog.svelte';
  import { isOnDevice, playsOffline } from '../../lib/backend';
  import { count } from '../../lib/words';
  import { lastKnown } from './last-known';
  import { hostedParty, partyInsteadOf } from './parties';
  import { runHere } from './run-here';

  const { party }: { party: string } = $props();
  const setUp = $derived(lastKnown(party));
  const made = $derived(partyInsteadOf(party));
  const offered = $derived(playsOffline() && !isOnDevice(party) && (setUp ?? hostedParty(party)));
  let asking = $state(false);
</script>

{#if made}
  <button class="button gold" onclick={() => runHere(party)}>Go to the game on this device</button>
{:else if offered}
  <button class="button gold" onclick={() => (asking = true)}>Play without a connection</button>
{/if}

{#if asking}
  <Dialog title="Run tonight’s game on this device?" onclose={() => (asking = false)}>
    <p>You play with real dice, and keep the score here. Guests’ phones cannot join.</p>
    {#if setUp}
      {const guests = $derived(setUp.guests.length + setUp.unnamed)}
      <p>Your house rules{guests ? ` and ${count(guests, 'guest')}` : ''} come along.</p>
    {/if}
    <p><b>It is a new party, from round 1.</b> Any scores so far stay with the old one.</p>
    <button class="button primary" onclick={() => runHere(party)}>Yes, run it here</button>
    <button class="button" onclick={() => (asking = false)}>No, keep trying</button>
  </Dialog>
{/if}
