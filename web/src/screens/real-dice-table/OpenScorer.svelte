<!-- @component Leads straight to the quick scorer. -->
<script lang="ts">
  import Notice from '../../components/Notice.svelte';
  import { problemOf } from '../../lib/backend';
  import { openScorer } from './quick';

  let problem = $state('');
  const open = (): Promise<unknown> =>
    openScorer().catch((error: unknown) => (problem = problemOf(error).message));
  void Promise.resolve().then(open);
</script>

{#if problem}
  <Notice title="The scorer did not open">
    <p>{problem}</p>
    <button class="button primary" onclick={open}>Try again</button>
  </Notice>
{/if}
