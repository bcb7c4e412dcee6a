<!-- @component Changes a person, or with none adds one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Choice from '../../../components/Choice.svelte';
  import Field from '../../../components/Field.svelte';
  import Switch from '../../../components/Switch.svelte';
  import type { Action, PersonView, Role } from '../../../lib/club-protocol';
  import { plain } from '../../../lib/words';
  import type { Club } from '../club.svelte';
  import Form from '../Form.svelte';

  const { club, person, onclose }: { club: Club; person?: PersonView; onclose: () => void } =
    $props();
  const before = untrack(() => person);
  const roles: { value: Role; label: string }[] = [
    { value: 'member', label: 'Member' },
    { value: 'sub', label: 'Sub' },
    ...(before?.role === 'guest' ? [{ value: before.role, label: 'Guest' }] : []),
  ];

  let name = $state(before?.name ?? '');
  let role = $state(before?.role ?? 'member');
  let hosts = $state(before?.hosts ?? true);
  const details = $state({ phone: '', email: '', note: '', ...before?.private?.details });

  function action(): Action | string {
    if (before) return { type: 'edit_person', person: before.person, name, role, hosts, details };
    const namesake = [...club.members, ...club.subs].find((it) => plain(it.name) === plain(name));
    if (namesake) return `${namesake.name} is on the list. For someone else, add a last name.`;
    return { type: 'add_people', people: [{ name, details: { ...details, sub: role === 'sub' } }] };
  }
</script>

<Form {club} title={before ? `Edit ${before.name}` : 'Add a person'} {action} {onclose}>
  <Field label="Name" autocomplete="off" autocapitalize="words" bind:value={name} />
  <Choice label="She is a" options={roles} bind:value={role} />
  {#if before && role === 'member'}<Switch label="Takes a turn hosting" bind:checked={hosts} />{/if}
  <Field
    label="Phone"
    hint="Only organizers see these."
    inputmode="tel"
    autocomplete="off"
    bind:value={details.phone}
  />
  <Field
    label="Email"
    inputmode="email"
    autocomplete="off"
    autocapitalize="none"
    bind:value={details.email}
  />
  <Field label="Note" autocomplete="off" bind:value={details.note} />
</Form>
