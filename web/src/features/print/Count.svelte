<!-- @component A box for a whole number. `value` keeps the last one that was in range. -->
<script lang="ts">
  import Field from '../../components/Field.svelte';

  interface Props {
    label: string;
    hint?: string;
    min: number;
    max: number;
    value: number;
  }

  let { label, hint, min, max, value = $bindable() }: Props = $props();
  let typed = $derived(String(value));
  const isValid = (text: string): boolean => /^\d+$/.test(text) && +text >= min && +text <= max;

  function take(text: string): void {
    typed = text.trim();
    if (isValid(typed)) value = Number(typed);
  }
</script>

<Field
  {label}
  {hint}
  inputmode="numeric"
  error={isValid(typed) ? undefined : `Please use a number from ${min} to ${max}.`}
  bind:value={() => typed, take}
/>
