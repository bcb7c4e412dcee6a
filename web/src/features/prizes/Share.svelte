<!-- @component Shares the results: by the phone's own sheet, the clipboard, or a link to copy. -->
<script lang="ts">
  import Field from '../../components/Field.svelte';
  import { ServerAddress } from '../../lib/address.svelte';
  import { toast } from '../../lib/toast.svelte';

  const { resultsKey }: { resultsKey: string } = $props();

  const HINTS = {
    this_computer: 'The link opens only on this computer.',
    this_network: 'The link opens only on this Wi-Fi.',
    anyone: '',
  };

  const address = new ServerAddress();
  const url = $derived(`${address.info?.url ?? location.origin}/results/${resultsKey}`);
  const hint = $derived(HINTS[address.info?.reach ?? 'anyone']);
  let showsLink = $state(false);

  async function share(): Promise<void> {
    try {
      if (navigator.share) return await navigator.share({ title: 'Our Bunco results', url });
      await navigator.clipboard.writeText(url);
      toast(`Link copied. ${hint}`);
    } catch (error) {
      // Plain HTTP has neither. Closing the share sheet is no failure.
      showsLink = !(error instanceof DOMException && error.name === 'AbortError');
    }
  }
</script>

{#if showsLink}
  <Field
    label="Copy this link"
    {hint}
    value={url}
    readonly
    onfocus={(event) => event.currentTarget.select()}
    {@attach (input: HTMLInputElement) => input.focus()}
  />
{:else}
  <button class="button primary big" onclick={share}>Share the results</button>
{/if}
