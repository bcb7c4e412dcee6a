<!-- @component A link that is for one person only, and where it will open. -->
<script lang="ts">
  import { ServerAddress } from '../../lib/address.svelte';
  import { linkWarning } from '../../lib/reach';
  import ShareLink from './ShareLink.svelte';

  interface Props {
    path: string;
    message: string;
    label?: string;
    onshared?: () => void;
  }

  const { path, message, label = 'Link for the host', onshared }: Props = $props();
  const address = new ServerAddress();
  const { info } = $derived(address);
</script>

{#if info}
  {#if linkWarning(info)}<p><b>{linkWarning(info)}</b></p>{/if}
  <ShareLink {label} url={info.url + path} {message} {onshared} />
{/if}
