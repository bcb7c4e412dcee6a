<!-- @component With cards only, a number will do in place of a guest list. -->
<script lang="ts">
  import type { Connection } from '../../../lib/connection.svelte';
  import type { View } from '../../../lib/protocol';
  import { count } from '../../../lib/words';
  import { MOST_PLAYERS } from '../../../features/print/layout';
  import Entry from './Entry.svelte';
  import { isUnnamed } from '../../../features/real-dice/unnamed';

  const { connection, view }: { connection: Connection; view: View } = $props();

  let typed = $state('');
  let error = $state<string>();

  async function setCount(): Promise<void> {
    const here = (view.people?.guests ?? []).filter((guest) => guest.here);
    const named = here.filter((guest) => !isUnnamed(guest)).length;
    const wanted = Number(typed);
    if (!Number.isInteger(wanted) || wanted < 2 || wanted > MOST_PLAYERS) {
      error = `Give a number from 2 to ${MOST_PLAYERS}.`;
    } else if (wanted < named) {
      error = `${count(named, 'guest is', 'guests are')} checked off by name. Uncheck some first.`;
    } else {
      typed = '';
      error = undefined;
      const more = wanted - here.length;
      if (more > 0) await connection.act({ type: 'add_numbered', count: more });
      for (const { guest } of here.filter(isUnnamed).slice(wanted - named)) {
        if (!(await connection.act({ type: 'remove', guest }))) break;
      }
    }
  }
</script>

<Entry
  label="Head count"
  hint="No names needed"
  action="Set"
  inputmode="numeric"
  placeholder={String(view.pulse.here || '')}
  {error}
  onenter={setCount}
  bind:value={typed}
/>
