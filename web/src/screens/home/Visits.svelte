<!-- @component The games and parties that this browser can open again. -->
<script lang="ts">
  import Dialog from '../../components/Dialog.svelte';
  import Icon from '../../components/Icon.svelte';
  import type { Verdict } from '../../lib/protocol';
  import { ROOT } from '../../lib/router.svelte';
  import { titleOf, type Visit } from '../../lib/visits.svelte';

  const { visits, onclose }: { visits: Visit[]; onclose: () => void } = $props();

  const VERDICTS: Record<Verdict, string> = {
    won: 'You won',
    draw: 'You tied for first',
    lost: 'You lost',
  };
  const when = new Intl.DateTimeFormat('en', {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  });

  const groups = $derived([
    { heading: 'Not finished', rows: visits.filter(({ finished }) => !finished) },
    { heading: 'Finished', rows: visits.filter(({ finished }) => finished) },
  ]);

  function progress({ solo, finished, played, rounds, verdict }: Visit): string {
    if (finished) return solo && verdict ? VERDICTS[verdict] : 'See the results';
    return rounds ? `${played} of ${rounds} rounds played` : 'Go back to it';
  }
</script>

<Dialog title="Your games" {onclose}>
  {#each groups.filter(({ rows }) => rows.length) as { heading, rows } (heading)}
    <h3>{heading}</h3>
    <ul class="plain-list stack" aria-label={heading}>
      {#each rows as visit (visit.party)}
        <li>
          <a class="card" href="{ROOT}/party/{visit.party}">
            <span class="grow">
              <b>{titleOf(visit)}</b>
              <span>{progress(visit)}</span>
              {#if visit.at}<span class="muted">{when.format(visit.at)}</span>{/if}
            </span>
            <Icon name="forward" />
          </a>
        </li>
      {/each}
    </ul>
  {/each}
</Dialog>

<style>
  a {
    display: flex;
    align-items: center;
    text-decoration: none;
  }

  .grow > * {
    display: block;
  }
</style>
