<script lang="ts">
  import { untrack } from 'svelte';
  import Field from '../../../components/Field.svelte';
  import type { NightView } from '../../../lib/club-protocol';
  import type { Club } from '../club.svelte';
  import Form from '../Form.svelte';

  const { club, night, onclose }: { club: Club; night: NightView; onclose: () => void } = $props();
  let place = $state(untrack(() => night.place || (night.usual_place ?? '')));
  let note = $state(untrack(() => night.note));
</script>

<Form
  {club}
  title="Place and note"
  action={() => ({ type: 'describe', night: night.night, place, note })}
  {onclose}
>
  <Field label="Place" hint="Everyone in the club sees these." bind:value={place} />
  <Field label="Note" hint="Such as a theme, or what to bring" bind:value={note} />
</Form>
