<script lang="ts">
  import Notice from './components/Notice.svelte';
  import Toast from './components/Toast.svelte';
  import { followLink, router } from './lib/router.svelte';
  import { screenFor } from './routes';
</script>

<svelte:window onclick={followLink} onpopstate={() => router.sync()} />

{#key router.visit}
  {#await screenFor(router.path) then { Screen, param }}
    <Screen {param} />
  {:catch}
    <Notice title="This page did not load">
      <p>Check your connection, then try again.</p>
      <button class="button primary" onclick={() => location.reload()}>Try again</button>
    </Notice>
  {/await}
{/key}

<Toast />
