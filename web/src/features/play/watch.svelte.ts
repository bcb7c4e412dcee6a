import { onDestroy, untrack } from 'svelte';
import { keepAwake } from '../../lib/awake';
import type { View } from '../../lib/protocol';
import { play } from '../../lib/sound';
import { cue } from './cues';
import { Playback } from './playback.svelte';

/** Plays a live view back, with its sounds. Call it as a component starts. */
export function watchPlay(party: string, live: () => View): Playback {
  const playback = new Playback(party, live(), cue);
  $effect(() => {
    const latest = live();
    untrack(() => playback.follow(latest));
  });
  $effect(() => {
    if (playback.rolling) untrack(() => play('dice'));
  });
  $effect(keepAwake);
  onDestroy(() => playback.stop());
  return playback;
}
