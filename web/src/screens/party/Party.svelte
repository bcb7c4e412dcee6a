<!-- @component A party this browser holds a key to, or is being handed one by a host's link. -->
<script lang="ts">
  import Connected from '../../components/Connected.svelte';
  import { isOwnGame } from '../../lib/own-game';
  import { router } from '../../lib/router.svelte';
  import Unreached from './Unreached.svelte';

  const { param }: { param: string } = $props();

  // The token leaves the address bar, where it could be shared by mistake.
  const hostToken = router.secret;
  router.rename();
</script>

<Connected party={param} keys={{ hostToken }}>
  {#snippet meanwhile()}<Unreached party={param} />{/snippet}
  {#snippet children(connection, view)}
    {#if isOwnGame(view.party)}
      {#await import('./own-game/OwnGame.svelte') then { default: OwnGame }}
        <OwnGame {connection} {view} />
      {/await}
    {:else}
      {#await import('./ByRole.svelte') then { default: ByRole }}
        <ByRole {connection} {view} />
      {/await}
    {/if}
  {/snippet}
</Connected>
