<!-- @component The host's way to the next prize, without waiting for it. -->
<script lang="ts">
  import type { Connection } from '../../lib/connection.svelte';
  import type { Results } from '../../lib/protocol';

  interface Props {
    connection: Connection;
    results: Results;
    big?: boolean;
  }

  const { connection, results, big = false }: Props = $props();
  const shown = $derived(results.prizes.length);
</script>

<button
  class={['button primary', { big }]}
  data-about={shown}
  onclick={() => connection.act({ type: 'reveal', shown })}
>
  {shown < results.prize_count ? 'Next prize' : 'Show the standings'}
</button>
