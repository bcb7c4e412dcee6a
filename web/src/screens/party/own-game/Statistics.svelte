<!-- @component The standings, how the dice fell, and every roll. -->
<script lang="ts">
  import Standings from '../../../components/Standings.svelte';
  import type { Connection } from '../../../lib/connection.svelte';
  import type { View } from '../../../lib/protocol';
  import Luck from '../../../features/fair-dice/Luck.svelte';
  import { named } from '../../../features/players/people.svelte';
  import History from './History.svelte';

  const { connection, view }: { connection: Connection; view: View } = $props();
  const { party, results } = $derived(view);
  const standings = $derived(view.standings?.map((it) => ({ ...it, who: named(view, it.who) })));
  const me = $derived(party.kind === 'solo' ? view.me.guest : null);
</script>

<Standings solo {standings} columns={party.columns.standings} {me} />
<Luck solo {standings} resultsKey={results?.key} {me} />
<h2>Every roll</h2>
<History {connection} {view} />
