<!-- @component Who has arrived. -->
<script lang="ts">
  import Dice from '../../components/Dice.svelte';
  import type { Person } from '../../lib/protocol';
  import Area from './Area.svelte';
  import Line from './Line.svelte';
  import Pages from './Pages.svelte';
  import Player from './Player.svelte';
  import { byName, guideWord } from '../../lib/places';
  import { surnameFirst } from '../../lib/surnames';

  const { guests }: { guests: readonly Person[] } = $props();

  const CELL = { width: 8, height: 1.7, smallest: 0.85, largest: 1.9 };
  const WITH_TABLE = { width: 11, height: 1.5, smallest: 1.05, largest: 1.5 };

  /** Once tables are held, people are looking for theirs. */
  const isSeated = $derived(guests.some(({ table }) => table !== undefined));
  const here = $derived(
    guests
      .filter((guest) => guest.here || guest.table !== undefined)
      .map((guest) => (isSeated ? { ...guest, name: surnameFirst(guest.name) } : guest))
      .sort(byName),
  );
</script>

{#if here.length}
  <Area>
    {#snippet children(box)}
      <Pages
        label={isSeated ? 'Find your name and table' : 'Who is here'}
        items={here}
        {box}
        cell={isSeated ? WITH_TABLE : CELL}
        listed
        mark={(guest) => guideWord(guest.name)}
      >
        {#snippet children(who)}
          <div class="chip">
            <div class="grow"><Line><b><Player {who} whole={isSeated} /></b></Line></div>
            {#if who.table !== undefined}<span class="display">
                <span class="unseen">Table</span>
                {who.table + 1}
              </span>{/if}
          </div>
        {/snippet}
      </Pages>
    {/snippet}
  </Area>
{:else}
  <div class="table empty">
    <Dice faces={[6, 6, 6]} hits={[true, true, true]} />
    <p class="display">Who will be first?</p>
  </div>
{/if}

<style>
  .chip .display {
    color: var(--gold);
  }

  .empty {
    --die: 2.4em;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 0.6em;
    font-size: 1.7em;
  }
</style>
