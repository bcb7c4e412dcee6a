<script lang="ts">
  import type { Change } from '../../../lib/protocol';

  const { changes }: { changes: Change[] } = $props();
  const time = new Intl.DateTimeFormat(undefined, { hour: 'numeric', minute: '2-digit' });
</script>

<ul>
  {#each changes as { at, by, what }, i (i)}
    <li>{what} <span class="muted">(<bdi>{by}</bdi>, {time.format(at)})</span></li>
  {/each}
</ul>

<style>
  ul {
    padding-left: 1.1em;
    overflow-wrap: anywhere;
  }
</style>
