<!-- @component Who goes where: by table while they fit, and else by last name. -->
<script lang="ts">
  import Icon from '../../components/Icon.svelte';
  import type { TablePlan } from '../../lib/protocol';
  import type { Held } from '../../lib/travelers';
  import { tableName } from '../../lib/words';
  import Area from './Area.svelte';
  import { fit } from './fit';
  import Line from './Line.svelte';
  import Pages from './Pages.svelte';
  import { byName, guideWord, places, sidesOf } from '../../lib/places';
  import { surnameFirst } from '../../lib/surnames';
  import Player from './Player.svelte';
  import Team from './Team.svelte';

  interface Props {
    seating: readonly TablePlan[];
    travelers: readonly Held[];
    hall: boolean;
  }

  const { seating, travelers, hall }: Props = $props();

  const WITH_PARTNER = { width: 11.5, height: 2.3, smallest: 1.15, largest: 1.5 };
  const NAME_ALONE = { width: 11, height: 1.5, smallest: 1.05, largest: 1.5 };
  /** Beyond this the wait for one's page matters more than learning one's partner from it. */
  const CROWD = 240;

  const sides = $derived(Math.max(...seating.map((plan) => sidesOf(plan).length)));
  const card = $derived({ width: 13, height: 2.6 + 1.4 * sides, smallest: 0.9, largest: 2 });
  const everyone = $derived(
    places(seating)
      .map((place) => ({ ...place, who: { ...place.who, name: surnameFirst(place.who.name) } }))
      .sort((a, b) => byName(a.who, b.who)),
  );
  const partners = $derived(everyone.length <= CROWD && seating.some((plan) => plan.partners));
</script>

<Area>
  {#snippet children(box)}
    {#if seating.length <= 3 || (!hall && fit(seating.length, box, card).pages === 1)}
      <Pages
        label="Who sits where"
        items={seating}
        {box}
        cell={card}
        mark={({ table }) => tableName(table)}
      >
        {#snippet children(plan)}
          <div class={['table', { head: plan.table === 0 }]}>
            <h2>
              {tableName(plan.table)}
              {#if plan.table === 0}<Icon name="bell" gold size="1.1em" />{/if}
            </h2>
            {#each sidesOf(plan) as players, side (side)}
              <p class={['side', { second: side % 2 }]}>
                {#if side}<span class="unseen">against</span>{/if}
                <Team {players} {travelers} />
              </p>
            {/each}
          </div>
        {/snippet}
      </Pages>
    {:else}
      <Pages
        label="Find your name and table"
        items={everyone}
        {box}
        cell={partners ? WITH_PARTNER : NAME_ALONE}
        listed
        mark={({ who }) => guideWord(who.name)}
      >
        {#snippet children({ who, table, partner })}
          <div class="chip">
            <div class="grow">
              <Line><b><Player {who} whole /></b></Line>
              {#if partners && partner}
                <p class="partner muted">
                  <Line>
                    {#if partner.kind === 'ghost'}
                      rolls for a ghost <Icon name="ghost" size="1em" />
                    {:else}
                      with <Player who={partner} />
                    {/if}
                  </Line>
                </p>
              {/if}
            </div>
            <span class="number display"><span class="word muted">Table</span> {table + 1}</span>
          </div>
        {/snippet}
      </Pages>
    {/if}
  {/snippet}
</Area>

<style>
  .table {
    justify-content: center;
    gap: 0.15em;
    padding: 0 0.7em;
  }

  h2 {
    color: var(--gold);
  }

  .side {
    padding-left: 0.4em;
    border-left: 0.25em solid var(--pink);
  }

  .second {
    border-color: var(--mint);
  }

  .chip {
    line-height: 1.15;
  }

  .partner {
    font-size: 0.75em;
  }

  .word {
    font: 0.5em var(--text);
  }

  .number {
    flex: none;
    font-size: 1.25em;
    line-height: 1;
    text-align: right;
    color: var(--gold);
  }
</style>
