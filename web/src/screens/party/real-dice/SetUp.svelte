<!-- @component Before the first round: who came, how scores are kept, and what is played for. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Choice from '../../../components/Choice.svelte';
  import type { Connection } from '../../../lib/connection.svelte';
  import type { View } from '../../../lib/protocol';
  import HostLobby from '../../../features/hosting/HostLobby.svelte';
  import Invite from '../../../features/hosting/Invite.svelte';
  import OneDevice from '../../../features/hosting/OneDevice.svelte';
  import CheckIn from './CheckIn.svelte';
  import HeadCount from './HeadCount.svelte';
  import Stake from './Stake.svelte';

  interface Props {
    connection: Connection;
    view: View;
    oncontrols: () => void;
    onprint: () => void;
    tools: Snippet;
  }

  const { connection, view, oncontrols, onprint, tools }: Props = $props();
  const { party, pulse } = $derived(view);

  const ways = $derived([
    {
      value: false,
      label: 'Round by round',
      hint: `Tap each table’s winners here${party.code ? ', or let a phone at the table do it' : ''}`,
    },
    {
      value: true,
      label: 'Cards only',
      hint: 'For a big hall. Type in the best cards at the end.',
    },
  ]);
</script>

<HostLobby {connection} {view} {oncontrols} {tools}>
  {#snippet guests()}
    <section class="card stack">
      <h2>Who is here: {pulse.here}</h2>
      <CheckIn {connection} {view} />
    </section>
  {/snippet}
  {#snippet more()}
    <Stake {connection} {view} />
    <section class="card stack">
      <h2>Keeping score</h2>
      <Choice
        label="How will scores come in?"
        options={ways}
        value={party.cards_only}
        onchange={(on) => connection.act({ type: 'set_cards_only', on })}
      />
      <p role="status" class={view.people?.scoring_note ? 'note' : 'unseen'}>
        {view.people?.scoring_note}
      </p>
      {#if party.cards_only}<HeadCount {connection} {view} />{/if}
      <button class="button" onclick={onprint}>Print cards and table signs</button>
    </section>
    {#if party.code}
      <h2>Phones and a TV, if you like</h2>
      <Invite code={party.code} occasion={party.occasion} />
    {:else}
      <h2>A TV, if you like</h2>
      <OneDevice party={connection.party} />
    {/if}
  {/snippet}
</HostLobby>

<style>
  .note {
    padding: 8px 12px;
    border-radius: 12px;
    overflow-wrap: anywhere;
    background: var(--highlight);
  }
</style>
