<!-- @component Whether the table grabs for the dice after a Bunco, and what that is worth. -->
<script lang="ts">
  import Select from '../../components/Select.svelte';
  import ShortAnswer from './ShortAnswer.svelte';

  interface Props {
    label: string;
    /** As she has typed it. */
    snatch: number | string;
    error?: string;
    onchange: (snatch: number | string) => void;
  }

  const { label, snatch, error, onchange }: Props = $props();

  const STARTS = { off: 0, points: 5, bunco: 'bunco' };
  const OPTIONS = [
    ['off', 'We don’t grab'],
    ['points', 'Each die grabbed scores'],
    ['bunco', 'The grabber takes the Bunco'],
  ] as const;

  /** A typed 0 may be on its way to another number, so the box stays. */
  let isTyping = $state(false);
  const kind = $derived(snatch === 'bunco' ? snatch : snatch !== 0 || isTyping ? 'points' : 'off');
</script>

<Select
  {label}
  options={OPTIONS}
  value={kind}
  onchange={(chosen: keyof typeof STARTS) => {
    isTyping = false;
    onchange(STARTS[chosen]);
  }}
/>
{#if kind === 'points'}
  <ShortAnswer
    label="Points for each die grabbed"
    input="number"
    value={snatch}
    {error}
    onchange={(typed) => {
      isTyping = true;
      onchange(typed);
    }}
  />
{/if}
