<!-- @component A short answer beside its question. What is not a number goes on as text, to be refused. -->
<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    error?: string;
    input: 'number' | 'money' | 'text';
    value: number | string;
    onchange: (value: number | string) => void;
  }

  const { label, hint, error, input, value, onchange }: Props = $props();
  const id = $props.id();
  const KEYBOARDS = { number: 'numeric', money: 'decimal', text: 'text' } as const;

  function read(text: string): number | string {
    if (input === 'text') return text.trim();
    const digits = text.replace(/[\s%\p{Sc}]/gu, '').replace(/,(?=\d{0,2}$)/, '.');
    return /^(\d+\.?\d*|\.\d+)$/.test(digits) ? Number(digits) : text;
  }

  /** Kept while it means the same, so that "7." is not tidied to "7" under her fingers. */
  let typed = $state('');
  const shown = $derived(read(typed) === value ? typed : String(value));

  function type(text: string): void {
    typed = text;
    onchange(read(text));
  }
</script>

<div class="row">
  <div class="grow">
    <label for={id}>{label}</label>
    {#if hint}<p id="{id}-hint" class="muted">{hint}</p>{/if}
  </div>
  <input
    {id}
    class="input"
    inputmode={KEYBOARDS[input]}
    autocomplete="off"
    aria-invalid={Boolean(error)}
    aria-describedby={error ? `${id}-error` : hint && `${id}-hint`}
    bind:value={() => shown, type}
    onfocus={(event) => event.currentTarget.select()}
  />
  {#if error}<p id="{id}-error" class="error">{error}</p>{/if}
</div>

<style>
  .grow {
    flex-basis: 7rem;
  }

  label {
    font-weight: 700;
  }

  input {
    width: 4.6rem;
    padding-inline: 6px;
    text-align: center;
  }

  .error {
    width: 100%;
  }
</style>
