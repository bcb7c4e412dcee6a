<!-- @component One player's luck, on a line whose middle is the average. -->
<script lang="ts">
  import { verdict, type PlayerLuck } from './player-luck';

  const { luck, mine, solo }: { luck: PlayerLuck; mine: boolean; solo: boolean } = $props();
  const { name, points, expected, above } = $derived(luck);

  /** The line reaches this many standard deviations each way. */
  const REACH = 3;
  const at = $derived(50 + 50 * Math.max(-1, Math.min(1, above / REACH)));
</script>

<div class={['grow', { mine }]}>
  <p>
    <b><bdi>{name}</bdi>{mine && !solo ? ' (you)' : ''}</b>
    <span class="muted">
      {points} scored, {Math.round(expected)} expected<span class="unseen">
        : {verdict(luck)}
      </span>
    </span>
  </p>
  <div class="line"><i style:left="{at}%"></i></div>
</div>

<style>
  p {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 10px;
    overflow-wrap: anywhere;
  }

  /* The middle third is one standard deviation each way. */
  .line {
    --band: #2aa39366;
    position: relative;
    height: 12px;
    margin: 6px 8px;
    border-radius: 6px;
    background:
      linear-gradient(var(--ink), var(--ink)) center / 2px 100% no-repeat,
      linear-gradient(var(--band), var(--band)) center / 33.3% 100% no-repeat var(--track);
    forced-color-adjust: none;
  }

  i {
    position: absolute;
    top: -5px;
    width: 22px;
    height: 22px;
    margin-left: -11px;
    border: 2px solid var(--card);
    border-radius: 50%;
    background: var(--ink);
  }

  .mine i {
    background: var(--accent);
  }
</style>
