<!-- @component One choice from a set of faces. -->
<script lang="ts" generics="Name extends string">
  import { capitalized } from '../../lib/words';
  import type { Layer } from './drawings';
  import Face from './Face.svelte';

  interface Props {
    label: string;
    drawings: Record<Name, Layer[]>;
    value: Name;
  }

  let { label, drawings, value = $bindable() }: Props = $props();
  const group = $props.id();
</script>

<fieldset>
  <legend><b>{label}</b></legend>
  <div>
    {#each Object.keys(drawings) as Name[] as name (name)}
      {const checked = $derived(name === value)}
      <label class={{ checked }}>
        <input type="radio" name={group} {checked} onchange={() => (value = name)} />
        <Face drawing={drawings[name]} mood={checked ? 'glad' : 'calm'} />
        {capitalized(name)}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3.7em, 1fr));
    gap: 2px;
    margin-top: 6px;
  }

  label {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    padding-top: 4px;
    border: 3px solid transparent;
    border-radius: 14px;
  }

  .checked {
    border-color: var(--accent);
    font-weight: 700;
    background: var(--card);
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: 12px;
    appearance: none;
    cursor: pointer;
  }
</style>
