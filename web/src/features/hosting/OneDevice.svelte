<!-- @component What a party on this device has in place of an invitation. -->
<script lang="ts">
  import { ROOT } from '../../lib/router.svelte';

  const { party }: { party: string } = $props();
</script>

<section class="card stack" aria-label="Phones and the big screen">
  <p>This party is kept only on this device, so guests’ phones cannot join it.</p>
  <a class="button" href="{ROOT}/{party}/screen" target="_blank">Open the big screen</a>
  <p class="muted">It opens in a second window. Move that to a TV, or mirror your screen.</p>
</section>
