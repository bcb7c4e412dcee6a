<script lang="ts">
  import Field from '../../../components/Field.svelte';
  import type { NightView, PersonId } from '../../../lib/club-protocol';
  import type { Club } from '../club.svelte';
  import Form from '../Form.svelte';

  interface Props {
    club: Club;
    night: NightView;
    person: PersonId;
    onclose: () => void;
  }

  const { club, night, person, onclose }: Props = $props();
  const free = $derived(club.subs.filter((sub) => !night.replies?.coming.includes(sub.person)));
  let name = $state('');
</script>

<Form
  {club}
  title="Who is subbing?"
  submit="She is coming instead"
  action={() => ({ type: 'name_sub', night: night.night, person, name })}
  {onclose}
>
  <p>Name her once she has said yes. We don’t send her anything.</p>
  <div class="row">
    {#each free as sub (sub.person)}
      <button
        type="button"
        class={['button', { gold: name === sub.name }]}
        onclick={() => (name = sub.name)}
      >
        {sub.name}
      </button>
    {/each}
  </div>
  <Field label="Her name" autocomplete="off" autocapitalize="words" bind:value={name} />
</Form>
