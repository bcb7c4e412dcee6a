<script lang="ts">
  import Stalled from './components/Stalled.svelte';
  import Toast from './components/Toast.svelte';
  import { followLink, router } from './lib/router.svelte';
  import { screenFor } from './routes';
</script>

<svelte:window onclick={followLink} onpopstate={() => router.moved()} />

{#key router.visit}
  {#await screenFor(router.path) then { Screen, param }}
    <Screen {param} />
  {/await}
{/key}

<Stalled />
<Toast />
