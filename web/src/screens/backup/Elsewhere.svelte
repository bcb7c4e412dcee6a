<!-- @component Links to the games and parties that a backup brought from other servers. -->
<script lang="ts">
  import { titleOf } from '../../lib/visits.svelte';
  import { elsewhere, linkTo, type Held } from './parts/party';

  // Keep score has no link.
  const parties = elsewhere.read().filter(({ scoring }) => !scoring);

  function title({ visit, hosted }: Held): string {
    const what = titleOf(visit);
    const at = Number(hosted?.since ?? visit?.at);
    return at ? `${what}, ${new Date(at).toLocaleDateString('en', { dateStyle: 'medium' })}` : what;
  }
</script>

{#if parties.length}
  <h2>At another address</h2>
  <p>These stay where they were played. Each link takes you there.</p>
  <ul class="plain-list stack">
    {#each parties as held (held.party)}
      <li>
        <a class="card" href={linkTo(held)} target="_blank" rel="noreferrer">
          <b>{title(held)}</b>
          <span class="muted">{held.server?.split('//')[1]}</span>
        </a>
      </li>
    {/each}
  </ul>
{/if}

<style>
  a {
    display: grid;
    overflow-wrap: anywhere;
    text-decoration: none;
  }
</style>
