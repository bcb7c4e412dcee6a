<script lang="ts">
  import { untrack } from 'svelte';
  import { backend } from '../../../lib/backend';
  import { patiently } from '../../../lib/retry';
  import type { Club } from '../club.svelte';

  const { club, onclose }: { club: Club; onclose: () => void } = $props();
  const rules = untrack(() => club.view.rules);
</script>

{#await Promise.all( [import('../../../features/rules/RulesEditor.svelte'), patiently( () => backend.checkRules(rules) )] ) then [{ default: RulesEditor }, { words }]}
  <RulesEditor
    party={club.id}
    {rules}
    {words}
    players={club.members.length}
    online={false}
    onsave={(rules) => club.act({ type: 'set_rules', rules }, 'The club’s rules are saved.')}
    {onclose}
  />
{/await}
