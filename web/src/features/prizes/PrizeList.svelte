<!-- @component Who won what, and each winner's part of a shared prize. -->
<script lang="ts">
  import type { GuestId, PrizeView } from '../../lib/protocol';
  import { money } from '../../lib/words';
  import { worth } from './wording';

  interface Props {
    prizes: readonly PrizeView[];
    currency: string;
    me?: GuestId | null;
  }

  const { prizes, currency, me = null }: Props = $props();
</script>

<ul class="card plain-list" aria-label="Prizes">
  {#each prizes as prize, i (i)}
    <li>
      <p class="display">{prize.title}</p>
      {#each prize.winners as { who, cents } (who.guest)}
        <p class={['winner', { mine: who.guest === me }]}>
          <b><bdi>{who.name}</bdi>{who.guest === me ? ' (you)' : ''}</b>
          {#if cents}<span class="sum display">{money(cents, currency)}</span>{/if}
        </p>
      {:else}
        <p>Nobody this time</p>
      {/each}
      {#if prize.gift || prize.forfeit}<p>{worth(prize, currency)}</p>{/if}
      {#if prize.reason}<p class="muted">{prize.reason}</p>{/if}
    </li>
  {/each}
</ul>

<style>
  .card {
    padding: 0 16px;
    overflow-wrap: anywhere;
  }

  li {
    padding: 10px 0;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  .display {
    color: var(--accent);
  }

  .winner {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 var(--gap);
    margin: 0 -8px;
    padding: 0 8px;
    border-radius: 8px;
    font-size: 1.15em;
  }

  /* The sum drops a line before a long name would break. */
  b {
    flex: 1;
    max-width: 100%;
    overflow-wrap: break-word;
  }

  .mine {
    background: var(--highlight);
  }

  .sum {
    flex: none;
    margin-left: auto;
    color: inherit;
  }
</style>
