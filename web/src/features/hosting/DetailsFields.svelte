<!-- @component The boxes for a guest's details. `onchange` gets only the one that changed. -->
<script lang="ts">
  import Field from '../../components/Field.svelte';
  import Switch from '../../components/Switch.svelte';
  import type { GuestDetails } from '../../lib/protocol';

  const { details, onchange }: { details: GuestDetails; onchange: (change: GuestDetails) => void } =
    $props();

  const TEXTS = [
    ['phone', 'Phone', 'tel'],
    ['email', 'Email', 'email'],
    ['note', 'Note', 'text'],
    ['table', 'Table she asked for', 'text'],
  ] as const;
</script>

{#each TEXTS as [key, label, inputmode] (key)}
  <Field
    {label}
    {inputmode}
    autocomplete="off"
    autocapitalize={inputmode === 'text' ? 'sentences' : 'none'}
    bind:value={() => details[key] ?? '', (text: string) => onchange({ [key]: text })}
  />
{/each}
<Field
  label="Tickets"
  inputmode="numeric"
  maxlength={4}
  autocomplete="off"
  bind:value={
    () => String(details.tickets || ''),
    (text: string) => onchange({ tickets: Number(text.replace(/\D/g, '')) })
  }
/>
<Switch label="She is a sub" checked={details.sub ?? false} onchange={(sub) => onchange({ sub })} />
