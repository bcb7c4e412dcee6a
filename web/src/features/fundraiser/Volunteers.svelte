<!-- @component Links that let someone work the door, or enter some tables' scores, and no more. -->
<script lang="ts">
  import Awaited from '../../components/Awaited.svelte';
  import Choice from '../../components/Choice.svelte';
  import Confirm from '../../components/Confirm.svelte';
  import Qr from '../../components/Qr.svelte';
  import { ServerAddress } from '../../lib/address.svelte';
  import { backend } from '../../lib/backend';
  import LetPhonesIn from '../hosting/LetPhonesIn.svelte';
  import { hostToken } from '../hosting/parties';
  import PrivateLink from '../hosting/PrivateLink.svelte';
  import Count from '../print/Count.svelte';
  import { MOST_PLAYERS } from '../print/layout';
  import type { ToolProps } from './tool';

  const { connection, view }: ToolProps = $props();
  const address = new ServerAddress();
  let job = $state<'door' | 'scores'>('door');
  let first = $state(1);
  let last = $state(10);
  let replacing = $state(false);
  let replaced = $state(0);

  function ask(): Promise<string> {
    void replaced;
    const wanted = job === 'door' ? { job } : { job, first: first - 1, last: last - 1 };
    return backend.volunteerToken(connection.party, hostToken(connection), wanted);
  }

  async function replace(): Promise<void> {
    replacing = false;
    if (await connection.act({ type: 'new_volunteer_links' })) replaced += 1;
  }
</script>

{#if !view.party.cards_only}
  <Choice
    label="Her job"
    options={[
      { value: 'door', label: 'The door' },
      { value: 'scores', label: 'Scores' },
    ]}
    bind:value={job}
  />
{/if}
{#if job === 'door'}
  <p>It checks in, takes payment and adds walk-ins. Any number of phones can use it.</p>
{:else}
  <div class="row fill">
    <Count label="From table" min={1} max={MOST_PLAYERS / 2} bind:value={first} />
    <Count label="To table" min={1} max={MOST_PLAYERS / 2} bind:value={last} />
  </div>
{/if}
<LetPhonesIn {address} />
<Awaited {ask}>
  {#snippet children(token)}
    {const path = $derived(`/table/${connection.party}/help#${token}`)}
    {#if address.info && address.info.reach !== 'this_computer'}
      <div class="qr"><Qr text={address.info.url + path} /></div>
    {/if}
    {#key address.info?.reach}
      <PrivateLink label="Link for a volunteer" {path} message="Thank you for helping at Bunco!" />
    {/key}
  {/snippet}
</Awaited>
<button class="button quiet" onclick={() => (replacing = true)}>Stop all volunteers’ links</button>

{#if replacing}
  <Confirm
    title="Stop all volunteers’ links?"
    consequence="Each volunteer will need a new one from here. What they have sent is kept."
    yes="Yes, stop them"
    onyes={replace}
    onclose={() => (replacing = false)}
  />
{/if}

<style>
  .qr {
    --qr: 11em;
    align-self: center;
  }
</style>
