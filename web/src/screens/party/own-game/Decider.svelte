<!-- @component The roll-off for first place, roll by roll. -->
<script lang="ts">
  import { landHere } from '../../../lib/announce';
  import type { Results } from '../../../lib/protocol';
  import Award from '../../../features/prizes/Award.svelte';
  import { firstPlace } from '../../../features/prizes/wording';

  const { results, ondone }: { results: Results; ondone: () => void } = $props();

  /** A short roll-off takes less. */
  const LONGEST_MS = 45_000;
</script>

<main class="page">
  <h1 class="centred" {@attach landHere}>It’s a roll-off!</h1>
  <Award
    prize={{ ...firstPlace(results), reason: null }}
    currency={results.currency}
    ms={LONGEST_MS}
    silent={false}
  />
  <div class="dock"><button class="button gold big" onclick={ondone}>See the result</button></div>
</main>

<style>
  main {
    min-height: min(100vh, 46rem);
  }
</style>
