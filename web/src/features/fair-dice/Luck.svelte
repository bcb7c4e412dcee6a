<!-- @component How each player's dice fell, and a way to check them. Nothing, for real dice. -->
<script lang="ts">
  import Dialog from '../../components/Dialog.svelte';
  import type { GuestId, Standing } from '../../lib/protocol';
  import { luckiestFirst, sentence } from './player-luck';
  import LuckBar from './LuckBar.svelte';

  interface Props {
    standings: readonly Standing[] | undefined;
    resultsKey: string | null | undefined;
    me?: GuestId | null;
    solo?: boolean;
  }

  const { standings = [], resultsKey, me = null, solo = false }: Props = $props();

  /** A longer list shows only this many from each end, and the viewer. */
  const ENDS = 3;

  const all = $derived(luckiestFirst(standings));
  const mine = $derived(all.find(({ guest }) => guest === me));
  const shown = $derived(all.filter((it, i) => i < ENDS || i >= all.length - ENDS || it === mine));
  let open = $state<'everyone' | 'check' | null>(null);
  const close = (): null => (open = null);
</script>

{#if all[0]}
  <section class="card stack" aria-labelledby="luck">
    <h2 id="luck">Luck of the dice</h2>
    <p>
      {#if mine}{sentence('Your', mine)}
      {:else}The luckiest was <bdi>{all[0].name}</bdi>, {sentence('whose', all[0])}{/if}
    </p>
    <ul class="plain-list" aria-label="Luck, from best to worst">
      {#each shown as luck (luck.guest)}
        <li><LuckBar {luck} {solo} mine={luck === mine} /></li>
      {/each}
    </ul>
    <p class="scale muted" aria-hidden="true"><span>Unlucky</span><span>Lucky</span></p>
    <p class="muted">
      {shown.length < all.length ? `The luckiest and unluckiest of ${all.length}.` : ''}
      Only a player’s own rolls count. Most players land in the green band.
    </p>
    <div class="row fill">
      {#if shown.length < all.length}
        <button class="button" onclick={() => (open = 'everyone')}>Everyone’s luck</button>
      {/if}
      {#if resultsKey}
        <button class="button" onclick={() => (open = 'check')}>Check the dice</button>
      {/if}
    </div>
  </section>
{/if}

{#if open === 'everyone'}
  <Dialog title="Everyone’s luck" onclose={close}>
    <p class="muted">Farther right is luckier.</p>
    {#await import('../../components/Finder.svelte') then { default: Finder }}
      <Finder people={all}>
        {#snippet row(luck)}<LuckBar {luck} {solo} mine={luck === mine} />{/snippet}
      </Finder>
    {/await}
  </Dialog>
{:else if open === 'check' && resultsKey}
  <Dialog title="Check the dice" onclose={close}>
    {#await import('./DiceReport.svelte') then { default: DiceReport }}
      <DiceReport {resultsKey} />
    {/await}
  </Dialog>
{/if}

<style>
  li + li {
    margin-top: 10px;
  }

  .scale {
    display: flex;
    justify-content: space-between;
    margin-top: -12px;
  }
</style>
