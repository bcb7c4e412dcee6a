<!-- @component One box with its button beside it. Other attributes go to the box. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Field from '../../../components/Field.svelte';

  interface Props extends ComponentProps<typeof Field> {
    action: string;
    onenter: () => void;
  }

  let { action, onenter, error, value = $bindable(), ...rest }: Props = $props();

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    onenter();
  }
</script>

<form {onsubmit}>
  <Field autocomplete="off" {...rest} bind:value />
  <button class="button gold">{action}</button>
</form>
{#if error}<p class="error" role="alert">{error}</p>{/if}

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: 8px;
  }

  button {
    min-height: 52px;
  }
</style>
