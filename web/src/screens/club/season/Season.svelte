<!-- @component A season's standings and records, and its champion. -->
<script lang="ts">
  import Awaited from '../../../components/Awaited.svelte';
  import Choice from '../../../components/Choice.svelte';
  import Fold from '../../../components/Fold.svelte';
  import Icon from '../../../components/Icon.svelte';
  import Select from '../../../components/Select.svelte';
  import Switch from '../../../components/Switch.svelte';
  import type { Measure, PersonId, Sorting } from '../../../lib/club-protocol';
  import { count } from '../../../lib/words';
  import type { Club } from '../club.svelte';
  import Form from '../Form.svelte';
  import Line from '../Line.svelte';
  import Lines from '../Lines.svelte';
  import PersonDialog from '../people/PersonDialog.svelte';
  import Ceremony from './Ceremony.svelte';
  import { told } from './told';

  const { club }: { club: Club } = $props();

  const MEASURES: { value: Measure; label: string }[] = [
    { value: 'wins', label: 'Wins' },
    { value: 'buncos', label: 'Buncos' },
    { value: 'nights', label: 'Nights' },
    { value: 'winnings', label: 'Winnings' },
  ];

  const { seasons } = $derived(club.view);
  const current = $derived(seasons.length - 1);
  let chosen = $state<number | null>();
  const season = $derived(chosen === undefined ? current : chosen && Math.min(chosen, current));
  const options = $derived([
    ...seasons
      .map(({ name }, i) => {
        const namesakes = seasons.slice(0, i).filter((it) => it.name === name).length;
        return [i, namesakes ? `${name} (${namesakes + 1})` : name] as const;
      })
      .reverse(),
    [null, 'All time'] as const,
  ]);
  /** Until the next season ends, the last champion reigns. */
  const crowned = $derived(seasons[season === null ? -1 : Math.min(season, current - 1)]);
  let sorting = $state<Sorting>({ by: 'wins', per_night: false, with_subs: false });
  const sortedBy = $derived(
    [
      MEASURES.find(({ value }) => value === sorting.by)?.label,
      sorting.per_night && sorting.by !== 'nights' ? 'per night' : 'in total',
    ].join(' ') + (sorting.with_subs ? ', with subs' : ', members only'),
  );
  let open = $state<'end' | 'ceremony' | PersonId>();
  const close = (): undefined => (open = undefined);

  function show(value: number | null): void {
    chosen = value;
    sorting = { ...(seasons[value ?? -1]?.crowning?.sorting ?? sorting) };
  }
</script>

{#if current > 0}<Select label="Season" {options} value={season} onchange={show} />{/if}
{#if crowned?.crowning}
  {const [first] = $derived(crowned.crowning.podium)}
  <div class="felt centred">
    <Icon name="trophy" size="2em" gold />
    <p>Champion of {crowned.name}</p>
    <p class="display">{club.names(first?.people ?? [])}</p>
    <button class="button quiet" onclick={() => (open = 'ceremony')}>Watch the crowning</button>
  </div>
{/if}

<Awaited ask={() => club.ask({ type: 'season', season, sorting: { ...sorting } })}>
  {#snippet children({ nights, standings, records })}
    {#if nights === 0}
      <p>The standings begin with this season’s first night.</p>
      {#if club.isOrganizer && current > 0}
        <button
          class="button quiet"
          onclick={() => club.act({ type: 'reopen_season', season: current - 1 })}
        >
          Undo the crowning, and continue that season
        </button>
      {/if}
    {:else}
      <h2>After {count(nights, 'night')}</h2>
      <Fold title="Sort the standings" hint={sortedBy}>
        <Choice label="Sort by" options={MEASURES} bind:value={sorting.by} />
        <Switch label="Per night" bind:checked={sorting.per_night} />
        <Switch label="With subs and guests" bind:checked={sorting.with_subs} />
      </Fold>
      <Lines label="Standings">
        {#each standings as { place, person, score, totals } (person)}
          <Line
            title="{place}. {club.name(person)}"
            hint={sorting.by === 'nights' ? told(club, totals) : count(totals.nights, 'night')}
            figure={score}
            onclick={() => (open = person)}
          />
        {:else}
          <Line title="Only subs and guests have played" />
        {/each}
      </Lines>
      {#if records.length}
        <h2>Records</h2>
        <Lines label="Records">
          {#each records as { title, figure, holders } (title)}
            <Line {title} hint={club.names(holders)} {figure} />
          {/each}
        </Lines>
      {/if}
      {#if club.isOrganizer && season === current}
        <button class="button gold" onclick={() => (open = 'end')}>Crown the champion</button>
      {/if}
    {/if}
  {/snippet}
</Awaited>

{#if open === 'end'}
  <Form
    {club}
    title="End the season?"
    submit="Yes, crown the champion"
    action={() => ({ type: 'end_season', sorting })}
    ondone={() => ((chosen = undefined), (open = 'ceremony'))}
    onclose={close}
  >
    <p>It goes by the standings as you have sorted them: <b>{sortedBy}</b>.</p>
    <p>This season is kept, and a new one begins.</p>
  </Form>
{:else if open === 'ceremony'}
  {#if crowned?.crowning}
    <Ceremony {club} name={crowned.name} podium={crowned.crowning.podium} onclose={close} />
  {/if}
{:else if open !== undefined}
  <PersonDialog {club} id={open} onclose={close} />
{/if}

<style>
  .display {
    font-size: 1.5rem;
    color: var(--gold);
  }
</style>
