<!-- @component Sound and full screen, which browsers allow only inside a tap. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../../components/Icon.svelte';
  import { keepAwake } from '../../lib/awake';
  import { settings } from '../../lib/settings.svelte';
  import { play, soundUnlocked } from '../../lib/sound';

  const { children }: { children?: Snippet } = $props();

  const CHECK_MS = 300;

  let unlocked = $state(soundUnlocked());
  let full = $state(Boolean(document.fullscreenElement));
  let testing = false;

  $effect(keepAwake);
  // A browser can take sound away again, as when a laptop sleeps. Then the button asks again.
  $effect(() => {
    const timer = setInterval(() => {
      unlocked = soundUnlocked();
      if (!unlocked || !testing) return;
      testing = false;
      play('bell');
    }, CHECK_MS);
    return () => clearInterval(timer);
  });

  /** The bell rings once, so that the host can set the volume. */
  function toggleSound(): void {
    testing = settings.sound = !(unlocked && settings.sound);
  }

  function toggleFull(): void {
    const change = full ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    change.catch(() => undefined);
  }
</script>

<svelte:document onfullscreenchange={() => (full = Boolean(document.fullscreenElement))} />

<div>
  {@render children?.()}
  {const on = $derived(unlocked && settings.sound)}
  <button class={['button', { gold: !unlocked }]} onclick={toggleSound}>
    <Icon name={on ? 'sound' : 'muted'} />
    {on ? 'Mute' : 'Turn sound on'}
  </button>
  {#if document.fullscreenEnabled}
    <button class="button" onclick={toggleFull}>{full ? 'Exit full screen' : 'Full screen'}</button>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    font-size: max(0.89rem, 0.7em);
  }

  div :global(.button) {
    flex: 1 1 auto;
    gap: 0.3em;
    padding: 0.3em 0.5em;
  }
</style>
