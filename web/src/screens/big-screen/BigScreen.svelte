<!-- @component The big screen for the party with this code. -->
<script lang="ts">
  import Connected from '../../components/Connected.svelte';
  import Notice from '../../components/Notice.svelte';
  import { backend, problemOf } from '../../lib/backend';
  import { patiently } from '../../lib/retry';
  import Room from './Room.svelte';

  const { param }: { param: string } = $props();
</script>

<svelte:head><title>Bunco: the big screen</title></svelte:head>

{#await patiently(() => backend.findCode(param)) then { party, code }}
  <Connected
    screen
    {party}
    keys={{ code: code ?? param }}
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
