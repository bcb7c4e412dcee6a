<!-- @component Asks whether someone may run the party, once the host has had time to refuse. -->
<script lang="ts">
  import type { Connection } from '../../lib/connection.svelte';
  import type { Rescue, View } from '../../lib/protocol';
  import { hasCome } from './moment.svelte';
  import Request from './Request.svelte';

  const { connection, view, rescue }: { connection: Connection; view: View; rescue: Rescue } =
    $props();
  const { claim, kind, name, mine } = $derived(rescue);
  const open = hasCome(() => [connection, rescue.opens_at]);
</script>

{#if open() && view.me.claims.length === 0}
  {#key claim}
    <Request
      label="Request to host"
      yes={kind === 'new_phone' ? 'Yes, that’s her' : mine ? 'Yes, I will' : 'Yes, let her'}
      onanswer={(allow) => connection.act({ type: 'answer_rescue', claim, allow })}
    >
      {#snippet question()}
        {#if kind === 'new_phone'}
          Is <bdi>{name}</bdi> on a new phone?
        {:else if mine}
          Will you run the party?
        {:else}
          May <bdi>{name}</bdi> run the party?
        {/if}
      {/snippet}
      {#if kind === 'new_phone'}
        Ask her first. If you say yes, that phone can run the party.
      {:else if view.me.host === 'host'}
        She thinks your phone has died. Say yes, and she is a co-host.
      {:else}
        The host’s phone has not answered, and someone has to keep the night going.
      {/if}
    </Request>
  {/key}
{/if}
