<!-- @component Gives a night to another hostess, who can give hers in exchange. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Select from '../../../components/Select.svelte';
  import Switch from '../../../components/Switch.svelte';
  import type { Action, NightView } from '../../../lib/club-protocol';
  import type { Club } from '../club.svelte';
  import Form from '../Form.svelte';

  interface Props {
    club: Club;
    night: NightView;
    ondone: () => void;
    onclose: () => void;
  }

  const { club, night, ondone, onclose }: Props = $props();
  let person = $state(untrack(() => night.hostess));
  let swap = $state(true);
  const options = $derived(
    [...club.members, ...club.subs].map(({ person, name }) => [person, name] as const),
  );
  const hers = $derived(
    night.replies && night.hostess !== null && person !== night.hostess
      ? club.view.nights.find((it) => it.replies && it.hostess === person)
      : undefined,
  );

  function action(): Action | string {
    if (person === null) return 'Choose who is hosting.';
    if (hers && swap) return { type: 'swap_hostesses', a: night.night, b: hers.night };
    return { type: 'set_hostess', night: night.night, person };
  }
</script>

<Form {club} title="Who is hosting?" {action} {ondone} {onclose}>
  <Select label="Hostess" {options} value={person} onchange={(chosen) => (person = chosen)} />
  {#if hers && night.hostess !== null}
    <Switch
      label="Swap nights"
      hint="{club.name(night.hostess)} takes {hers.day}"
      bind:checked={swap}
    />
  {/if}
</Form>
