<!-- @component With a host in every phase: notes the party as hers, and relays requests for seats. -->
<script lang="ts">
  import type { Connection } from '../../lib/connection.svelte';
  import type { View } from '../../lib/protocol';
  import Request from '../joining/Request.svelte';
  import { rememberParty } from './parties';

  const { connection, view }: { connection: Connection; view: View } = $props();
  const code = $derived(view.party.code ?? '');
  const phase = $derived(view.room.phase);
  const hers = $derived(view.me.host === 'host');

  $effect(() => {
    if (hers) rememberParty(connection.party, code, phase);
  });
</script>

{#each view.me.claims.slice(0, 1) as { claim, name, hosts_seat } (claim)}
  <Request
    label="Seat request"
    yes="Yes, move the seat"
    onanswer={(allow) => connection.act({ type: 'answer_claim', claim, allow })}
  >
    {#snippet question()}Is <bdi>{name}</bdi> on a new phone?{/snippet}
    Someone is asking for {name === view.me.name ? 'your own' : 'that'} seat. Say yes, and
    {hosts_seat ? 'that phone gets the host’s controls too.' : 'the old phone loses it.'}
  </Request>
{/each}
