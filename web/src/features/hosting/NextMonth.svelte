<script lang="ts">
  import { untrack } from 'svelte';
  import Dialog from '../../components/Dialog.svelte';
  import { ServerAddress } from '../../lib/address.svelte';
  import { isOnDevice } from '../../lib/backend';
  import type { Connection } from '../../lib/connection.svelte';
  import { ROOT } from '../../lib/router.svelte';
  import HandOverFiles from './HandOverFiles.svelte';
  import NextParty from './NextParty.svelte';
  import { hostedParty, hostToken } from './parties';
  import PrivateLink from './PrivateLink.svelte';

  const { connection }: { connection: Connection } = $props();
  const token = $derived(connection.view?.me.next_host_token);
  const club = $derived(hostedParty(connection.party)?.club);
  const address = new ServerAddress(untrack(() => connection.party));
  let handing = $state(false);
</script>

{#if club}
  <a class="button gold" href="{ROOT}/club/{club}">Back to your club</a>
{:else if token}
  <section class="card stack">
    <h2>Same again next month?</h2>
    <!-- Only her own token brings the guests' details along. -->
    <NextParty party={connection.party} token={hostToken(connection)} />
    <button class="button" onclick={() => (handing = true)}>Hand over to the next host</button>
  </section>

  {#if handing}
    <Dialog title="For the next host" onclose={() => (handing = false)}>
      {#if (isOnDevice(connection.party) || address.info?.only_tonight) && connection.view}
        <HandOverFiles view={connection.view} />
      {:else}
        <p>
          Send her this link. It sets up a party of her own, with these rules and this guest list.
          Tonight’s party stays yours, and so do phone numbers, emails and notes.
        </p>
        <PrivateLink
          path="/host#{connection.party}.{token}"
          message="Your turn to host Bunco! This link has our rules and guest list."
        />
      {/if}
    </Dialog>
  {/if}
{/if}
