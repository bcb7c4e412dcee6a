<!-- @component Opens the big screen in a window of its own. -->
<script lang="ts">
  import { ROOT } from '../../lib/router.svelte';

  const { code }: { code: string } = $props();
</script>

<a class="button quiet" href="{ROOT}/{code}/screen" target="_blank">
  Open the big screen, for a TV or a call
</a>
