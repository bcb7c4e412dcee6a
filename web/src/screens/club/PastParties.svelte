<!-- @component Parties hosted from this browser, to choose one. -->
<script lang="ts">
  import Line from './Line.svelte';

  interface Props {
    parties: { party: string; since: number }[];
    onchoose: (party: string) => void;
  }

  const { parties, onchoose }: Props = $props();
  const when = new Intl.DateTimeFormat('en-US', { dateStyle: 'long', timeStyle: 'short' });
</script>

<ul class="plain-list">
  {#each parties as { party, since } (party)}
    <Line title={when.format(since)} onclick={() => onchoose(party)} />
  {/each}
</ul>
