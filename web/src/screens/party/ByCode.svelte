<!-- @component The party's own link. -->
<script lang="ts">
  import Connected from '../../components/Connected.svelte';
  import Notice from '../../components/Notice.svelte';
  import { HAS_SERVER, problemOf } from '../../lib/backend';
  import { patiently } from '../../lib/retry';
  import ByRole from './ByRole.svelte';
  import { findParty } from './codes';
  import Unreached from './Unreached.svelte';

  const { param }: { param: string } = $props();
</script>

{#await patiently(() => findParty(param)) then { party, code }}
  <Connected {party} keys={{ code: code ?? undefined }}>
    {#snippet meanwhile()}<Unreached {party} />{/snippet}
    {#snippet children(connection, view)}<ByRole {connection} {view} />{/snippet}
  </Connected>
{:catch error}
  {const { code, message } = $derived(problemOf(error))}
  {#if !HAS_SERVER}
    <Notice title="No party opens here by its code"><p>{message}</p></Notice>
  {:else if code === 'not_found'}
    <Notice title="No party has that code">
      <p>
        Check <b>{param.toUpperCase()}</b> with your host. A code stops working after the night.
      </p>
      {#await import('../../features/joining/JoinByCode.svelte') then { default: JoinByCode }}<JoinByCode
        />{/await}
    </Notice>
  {:else}
    <Notice title="The party did not open">
      <p>{message}</p>
      <button class="button primary" onclick={() => location.reload()}>Try again</button>
    </Notice>
  {/if}
{/await}
