<!-- @component One of the six faces, chosen by tapping its die. -->
<script lang="ts">
  import Die from '../../../components/Die.svelte';
  import { FACES } from './hand.svelte';

  let { label, value = $bindable() }: { label: string; value: number } = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend>{label}</legend>
  <div>
    {#each FACES as face (face)}
      <label class={{ chosen: face === value }}>
        <input type="radio" {name} value={face} aria-label={String(face)} bind:group={value} />
        <Die {face} hit={face === value} size="36px" />
      </label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    margin-bottom: 4px;
    font-weight: 700;
  }

  div {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
  }

  label {
    position: relative;
    display: grid;
    place-items: center;
    height: 54px;
    border: 3px solid transparent;
    border-radius: 14px;
  }

  .chosen {
    border-color: var(--accent);
  }

  input {
    position: absolute;
    inset: -3px;
    width: calc(100% + 6px);
    height: calc(100% + 6px);
    margin: 0;
    border-radius: 14px;
    appearance: none;
    -webkit-appearance: none;
    cursor: pointer;
  }
</style>
