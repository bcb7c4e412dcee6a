<!-- @component Asks before her first party, since an iPhone's installed app starts out empty. -->
<script lang="ts">
  import Icon from '../../components/Icon.svelte';
  import { IS_INSTALLED } from '../../lib/install.svelte';
  import { ROOT } from '../../lib/router.svelte';

  // A laptop's Wi-Fi address is gone next month, and a laptop has no home screen.
  const isWorthIt = isSecureContext && navigator.maxTouchPoints > 0 && !IS_INSTALLED;
</script>

{#if isWorthIt}
  <a class="card" href="{ROOT}/install">
    <span class="grow">
      <b>Add to your home screen</b>
      <span class="muted">Do it first, so your games are still here next month.</span>
    </span>
    <Icon name="forward" />
  </a>
{/if}

<style>
  a {
    display: flex;
    align-items: center;
    text-decoration: none;
  }

  b {
    display: block;
  }
</style>
