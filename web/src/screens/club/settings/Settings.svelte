<script lang="ts">
  import Field from '../../../components/Field.svelte';
  import Select from '../../../components/Select.svelte';
  import Switch from '../../../components/Switch.svelte';
  import type { Settings } from '../../../lib/club-protocol';
  import type { Club } from '../club.svelte';
  import Form from '../Form.svelte';
  import Line from '../Line.svelte';
  import Lines from '../Lines.svelte';
  import EraseClub from './EraseClub.svelte';
  import Organizers from './Organizers.svelte';
  import WayBackIn from './WayBackIn.svelte';

  const { club, onrules }: { club: Club; onrules: () => void } = $props();

  const ZONES: Record<string, string> = {
    'America/New_York': 'Eastern',
    'America/Chicago': 'Central',
    'America/Denver': 'Mountain',
    'America/Phoenix': 'Arizona',
    'America/Los_Angeles': 'Pacific',
    'America/Anchorage': 'Alaska',
    'Pacific/Honolulu': 'Hawaii',
  };
  const OFFERS = [
    [4, '4 hours'],
    [24, '1 day'],
    [48, '2 days'],
    [168, 'A week'],
    [null, 'Until the night'],
  ] as const;

  const { settings } = $derived(club.view);
  const { stake } = $derived(club.view.rules);
  const zoneName = (zone: string): string => ZONES[zone] ?? zone.replaceAll('_', ' ');
  const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zones = $derived(
    [...new Set([...Object.keys(ZONES), settings.zone, here])].map(
      (zone) => [zone, zoneName(zone)] as const,
    ),
  );
  let draft = $state<Settings>();
  const edit = (): Settings => (draft = { ...settings });
</script>

<h2>Club settings</h2>
<Lines label="Settings">
  <Line title="Name and time zone" hint={zoneName(settings.zone)} onclick={edit} />
  <Line
    title="Replies"
    hint={settings.assume_yes ? 'Members are in until they say no' : 'Members say yes each time'}
    onclick={edit}
  />
  <Line
    title="House rules"
    hint={stake ? `Each chips in ${club.money(Math.round(stake * 100))}` : 'Nobody chips in'}
    onclick={onrules}
  />
</Lines>
<WayBackIn {club} />
{#if !club.onDevice}<Organizers {club} />{/if}
<EraseClub {club} />

{#if draft}
  {const own = $derived(draft)}
  <Form
    {club}
    title="Club settings"
    action={() => ({ type: 'set_settings', settings: own })}
    onclose={() => (draft = undefined)}
  >
    <Field label="Club name" autocapitalize="words" bind:value={own.name} />
    <Select label="Time zone" options={zones} value={own.zone} onchange={(it) => (own.zone = it)} />
    <Switch
      label="Count members as coming"
      hint="Until they say no"
      bind:checked={own.assume_yes}
    />
    <Select
      label="A sub has this long to answer"
      options={OFFERS}
      value={own.offer_hours}
      onchange={(hours) => (own.offer_hours = hours)}
    />
  </Form>
{/if}
