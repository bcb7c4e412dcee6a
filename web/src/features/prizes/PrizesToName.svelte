<!-- @component Some prizes, each with who has it so far and the host's way to name its winners. -->
<script lang="ts">
  import type { Connection } from '../../lib/connection.svelte';
  import type { PrizeToName, View } from '../../lib/protocol';
  import NameWinners from './NameWinners.svelte';
  import { isHers, standing } from './naming';

  interface Props {
    connection: Connection;
    view: View;
    /** Which prizes to list. */
    only?: (prize: PrizeToName) => boolean;
  }

  const { connection, view, only = isHers }: Props = $props();
  $effect(() => connection.follow('desk'));

  const prizes = $derived(view.desk?.prizes.filter(only) ?? []);
  let opened = $state.raw<PrizeToName>();
</script>

{#each prizes as prize (prize.prize)}
  {const waiting = $derived(!prize.named && isHers(prize))}
  <section class={['card row', { waiting }]} aria-label={prize.title}>
    <p class="grow"><b>{prize.title}</b><br />{standing(prize)}</p>
    <button class={['button', { gold: waiting }]} onclick={() => (opened = prize)}>
      {waiting ? 'Name the winner' : 'Change'}
    </button>
  </section>
{/each}

{#if opened}
  <NameWinners {connection} {view} prize={opened} onclose={() => (opened = undefined)} />
{/if}

<style>
  .grow {
    flex-basis: 10rem;
    overflow-wrap: anywhere;
  }

  .waiting {
    border: 2px solid var(--gold);
    background: var(--highlight);
  }
</style>
