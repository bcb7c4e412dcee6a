<!-- @component Checks a finished night's dice in this browser, and says what it found. -->
<script lang="ts">
  import Dice from '../../components/Dice.svelte';
  import Icon from '../../components/Icon.svelte';
  import { backend, problemOf } from '../../lib/backend';
  import { nights, seenRolls } from '../../lib/seen-dice.svelte';
  import { patiently } from '../../lib/retry';
  import { ROOT } from '../../lib/router.svelte';
  import type { Answer, Question } from './audit.worker';
  import { findings } from './findings';

  const { resultsKey }: { resultsKey: string } = $props();

  const MARKS = { passed: 'Passed:', unknown: 'Not confirmed:', failed: 'Failed:' };
  const known = nights.read();
  const played = $derived(known.find((night) => night.resultsKey === resultsKey));

  let answer = $state.raw<Answer>();
  $effect(() => {
    if (answer) return;
    const worker = new Worker(new URL('./audit.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Answer>) => (answer = data);
    worker.onerror = () => (answer = { trouble: 'The check did not load. Check your connection.' });
    const { party, rolls } = seenRolls.read();
    const seen = played && played.party === party ? rolls : {};
    patiently(() => backend.record(resultsKey)).then(
      (file) => worker.postMessage({ file, seen } satisfies Question),
      (error) => (answer ??= { trouble: problemOf(error).message }),
    );
    return () => worker.terminate();
  });

  const audit = $derived(answer && 'proof' in answer ? answer : undefined);
  // Someone who left before the end never learned the results' key, but still knows the seal.
  const night = $derived(played ?? known.find((it) => it.commitment === audit?.proof.commitment));
  const found = $derived(audit ? findings(audit, night) : []);
  const failed = $derived(found.some(({ mark }) => mark === 'failed'));
  const certain = $derived(found.every(({ mark }) => mark === 'passed'));
</script>

<div class="stack" role="status">
  {#if audit}
    <div class={['verdict centred', failed ? 'alarm' : 'felt']}>
      <Icon name={failed ? 'close' : 'check'} size="2.4em" />
      <h3 class="display">
        {#if failed}These dice fail the check
        {:else if certain}The dice check out
        {:else}The rolls check out, as far as this browser can tell{/if}
      </h3>
      {#if failed}<p>Do not trust this result. Show this to whoever runs the game.</p>{/if}
    </div>
    <ul class="plain-list stack" aria-label="What the check found">
      {#each found as { mark, text } (text)}
        <li class={mark}>
          <span class="mark" aria-hidden="true">
            {#if mark === 'unknown'}?{:else}<Icon
                name={mark === 'passed' ? 'check' : 'close'}
              />{/if}
          </span>
          <span class="grow"><span class="unseen">{MARKS[mark]}</span> {text}</span>
        </li>
      {/each}
    </ul>
  {:else if answer && 'trouble' in answer}
    <p class="error">The dice were not checked. {answer.trouble}</p>
  {:else}
    <div aria-hidden="true" style:--die="44px"><Dice faces={[1, 2, 3]} rolling /></div>
    <p class="centred">Recalculating every roll, on this device…</p>
  {/if}
</div>
{#if answer && !audit}
  <button class="button" onclick={() => (answer = undefined)}>Try again</button>
{/if}
<p class="muted">
  Every roll comes from a secret number, sealed before play and opened at the end, mixed with
  randomness from the players’ devices.
</p>
<a class="button" href="{ROOT}/learn/fair-dice">What does this prove?</a>
{#if audit}
  <details>
    <summary>The seal and the secret number</summary>
    <dl>
      <dt>Seal</dt>
      <dd>{audit.proof.commitment}</dd>
      <dt>Secret number</dt>
      <dd>{audit.proof.seed}</dd>
      {#if night?.entropy}
        <dt>This browser’s randomness</dt>
        <dd>{night.entropy}</dd>
      {/if}
    </dl>
  </details>
{/if}

<style>
  h3 {
    font-size: 1.4rem;
    text-wrap: balance;
  }

  .alarm {
    padding: 16px 12px;
    border: 4px solid var(--berry-edge);
    border-radius: 26px;
    color: #fff;
    background: var(--berry);
  }

  li {
    display: flex;
    gap: 10px;
  }

  .mark {
    flex: none;
    width: 1.3em;
    font-weight: 700;
    text-align: center;
    color: var(--third);
  }

  .passed .mark {
    color: var(--second);
  }

  .failed,
  .failed .mark {
    font-weight: 700;
    color: var(--accent);
  }

  dt {
    font-weight: 700;
  }

  dd {
    margin-bottom: 8px;
    font-family: ui-monospace, monospace;
    word-break: break-all;
  }
</style>
