<!--
@component
The one thing to press. It is the same element throughout, so keyboard focus never gets lost.
-->
<script lang="ts">
  import Countdown from '../../components/Countdown.svelte';
  import { takeLooseFocus } from '../../lib/announce';
  import type { Connection } from '../../lib/connection.svelte';
  import { offerFor, type Offer } from './offer';
  import type { Playback } from './playback.svelte';

  const { connection, playback }: { connection: Connection; playback: Playback } = $props();
  const { shown: view, lingering } = $derived(playback);

  /** Only a turn that drags shows its clock, so that nobody feels hurried. */
  const PATIENCE = 0.4;
  const waitUntil = $derived(view.table?.wait_until);
  let dragging = $state(false);
  $effect(() => {
    dragging = false;
    if (!waitUntil) return;
    const timer = setTimeout(() => (dragging = true), (waitUntil - connection.now()) * PATIENCE);
    return () => clearTimeout(timer);
  });

  /** A co-host who was tapping Roll must not undo a pause by accident. */
  const PAUSE_GUARD_MS = 1200;
  const paused = $derived(view.room.paused);
  let guarding = $state(false);
  $effect.pre(() => {
    guarding = paused;
    if (!paused) return;
    const timer = setTimeout(() => (guarding = false), PAUSE_GUARD_MS);
    return () => clearTimeout(timer);
  });

  const offer = $derived.by((): Offer | undefined => {
    const usual = offerFor(view, lingering || guarding);
    if (!usual || !dragging || view.me.call_by !== null) return usual;
    return { ...usual, hint: 'The dice roll themselves in', until: waitUntil };
  });

  const usable = $derived(
    Boolean(offer?.action) && !(offer?.action?.type === 'roll' && playback.rolling),
  );

  function press(): void {
    const action = offer?.action;
    if (!action || !usable) return;
    if (action.type === 'roll') {
      void playback.throwDice(connection.act(action));
    } else if (action.type === 'hurry') {
      // The dice on screen are a moment behind; hurry the roll that is really next.
      const turn = connection.view?.table?.turn ?? action.turn;
      if (connection.online) void connection.send({ ...action, turn });
    } else {
      void connection.act(action);
    }
  }

  /** Space and Enter press the button from anywhere that has no use for them itself. */
  function onkeydown(event: KeyboardEvent): void {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    if ((key !== ' ' && key !== 'Enter') || ctrlKey || metaKey || altKey || !offer) return;
    const taken = 'a, button, input, select, textarea, summary';
    if (document.querySelector('[aria-modal]') || (target as Element).closest(taken)) return;
    event.preventDefault();
    press();
  }
</script>

<svelte:window {onkeydown} />

{#if offer}
  <div class="dock">
    <button
      class={['button big', offer.look]}
      aria-label={offer.label}
      aria-disabled={!usable}
      aria-describedby={offer.hint && 'main-hint'}
      data-repeats={offer.action?.type === 'pause' ? undefined : ''}
      data-about={offer.about}
      onclick={press}
      {@attach takeLooseFocus}
    >
      <span class="label">
        {offer.label}
      </span>
      {#if offer.hint}<span id="main-hint">
          {offer.hint}
          {#if offer.until}<b>
              <Countdown {connection} until={offer.until} bare={view.me.call_by !== null} />
            </b>{/if}
        </span>{/if}
    </button>
  </div>
{/if}

<style>
  .button.big {
    flex-direction: column;
    gap: 0;
    padding: 4px 16px;
  }

  /* It stays lit while the dice tumble, or it would flash on every roll. */
  .button.big.primary {
    --edge: var(--berry-edge);
    color: #fff;
    background: var(--berry);
  }

  .label {
    max-width: 100%;
    overflow: hidden;
    line-height: 1.25;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .button:not(.primary, .gold) .label {
    font-size: 1.2rem;
  }

  #main-hint {
    font: 1rem / 1.1 var(--text);
  }
</style>
