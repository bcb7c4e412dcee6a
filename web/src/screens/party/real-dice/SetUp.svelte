<!-- @component Before the first round: who is here, how scores are kept, and what is played for. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Choice from '../../../components/Choice.svelte';
  import Fold from '../../../components/Fold.svelte';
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
    <button class="button" onclick={onprint}>Print cards and table signs</button>
    {#if party.code}
      <Fold title="Phones and TV: {party.code}">
        <Invite code={party.code} occasion={party.occasion} />
      </Fold>
    {:else}
      <Fold title="TV: From this device"><OneDevice party={connection.party} /></Fold>
    {/if}
  {/snippet}
  {#snippet more()}
    <Stake {connection} {view} />
    <Fold title="Scoring: {ways.find(({ value }) => value === party.cards_only)?.label}">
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
    </Fold>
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
