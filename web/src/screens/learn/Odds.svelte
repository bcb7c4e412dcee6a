<script lang="ts">
  import Awaited from '../../components/Awaited.svelte';
  import PickRules, { chosenRules } from '../../features/rules/PickRules.svelte';
  import { backend } from '../../lib/backend';
  import { ROOT } from '../../lib/router.svelte';
  import Page from './Page.svelte';
  import OddsReport from './parts/OddsReport.svelte';
  import PickFace from './parts/PickFace.svelte';

  let rules = $state.raw(chosenRules());
  let target = $state(1);
</script>

<Page title="The odds" lead="Figured exactly, from every way the dice can fall.">
  <PickRules bind:rules />
  <PickFace label="The target" bind:value={target} />
  <Awaited ask={() => backend.odds(rules, target)}>
    {#snippet children(answer)}<OddsReport odds={answer} />{/snippet}
  </Awaited>
  <p class="muted">
    Does your group play differently? Save your house rules when you
    <a href="{ROOT}/host">host a game night</a>, and you can choose them here.
  </p>
</Page>
