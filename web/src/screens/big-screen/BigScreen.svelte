<!-- @component The big screen for the party with this code, or with this id on this device. -->
<script lang="ts">
  import Connected from '../../components/Connected.svelte';
  import Notice from '../../components/Notice.svelte';
  import { backend, HAS_SERVER, isOnDevice, problemOf } from '../../lib/backend';
  import type { PartyLink } from '../../lib/protocol';
  import { patiently } from '../../lib/retry';
  import Room from './Room.svelte';

  const { param }: { param: string } = $props();

  async function find(): Promise<PartyLink> {
    if (HAS_SERVER && !isOnDevice(param)) return backend.findCode(param);
    return { party: param, code: null, table: null };
  }
</script>

<svelte:head><title>Bunco: the big screen</title></svelte:head>

{#await patiently(find) then { party, code }}
  <Connected
    screen
    {party}
    keys={{ code: code ?? undefined }}
    topics={['board', 'seating', 'standings']}
  >
    {#snippet children(connection, view)}<Room {connection} {view} />{/snippet}
  </Connected>
{:catch error}
  <Notice title="The big screen did not open">
    <p>{problemOf(error).message}</p>
    <button class="button primary" onclick={() => location.reload()}>Try again</button>
  </Notice>
{/await}
