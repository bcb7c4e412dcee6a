<!-- @component A labelled text box. Other attributes go to its `input`. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    label: string;
    hint?: string;
    error?: string;
  }

  let { label, hint, error, value = $bindable(), ...rest }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label for={id}>{label}</label>
  {#if hint}<p id="{id}-hint" class="muted">{hint}</p>{/if}
  <input
    {id}
    class="input"
    aria-invalid={Boolean(error)}
    aria-describedby={error ? `${id}-error` : hint && `${id}-hint`}
    bind:value
    {...rest}
  />
  {#if error}<p id="{id}-error" class="error" role="alert">{error}</p>{/if}
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    gap: 4px;
  }

  label {
    font-weight: 700;
  }
</style>
