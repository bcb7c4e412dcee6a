import { settings } from './settings.svelte';

let audio: AudioContext | undefined;

/** Browsers start audio only inside a tap, and stop it again when a phone sleeps. */
export function unlockSoundOnTap(): void {
  // On an iPhone, "ambient" plays over the host's music instead of stopping it.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = 'ambient';

  const unlock = (): void => {
    if (!('AudioContext' in window)) return;
    audio ??= new AudioContext();
    if (audio.state !== 'running') audio.resume().catch(() => undefined);
  };
  for (const type of ['click', 'touchend', 'keydown']) addEventListener(type, unlock, true);
}

/** One struck note that dies away, `delay` seconds from now. */
function note(
  hertz: number,
  delay: number,
  seconds: number,
  volume = 0.16,
  type: OscillatorType = 'triangle',
): void {
  if (!audio) return;
  const start = audio.currentTime + delay;
  const voice = audio.createOscillator();
  const level = audio.createGain();
  voice.type = type;
  voice.frequency.value = hertz;
  level.gain.setValueAtTime(0, start);
  level.gain.linearRampToValueAtTime(volume, start + 0.002);
  level.gain.exponentialRampToValueAtTime(0.0005, start + seconds);
  voice.connect(level).connect(audio.destination);
  voice.start(start);
  voice.stop(start + seconds);
}

/** Notes `step` seconds apart, given in semitones above C5. The last one rings on. */
function tune(semitones: number[], step: number, ring: number): void {
  semitones.forEach((semitone, i) => {
    note(523.25 * 2 ** (semitone / 12), i * step, i === semitones.length - 1 ? ring : 0.25);
  });
}

const sounds = {
  dice(): void {
    // Short clashing partials make a knock, and no two throws sound alike.
    for (let i = 0; i < 7; i++) {
      const delay = i * 0.045 + Math.random() * 0.03;
      const pitch = 900 + Math.random() * 900;
      for (const ratio of [0.31, 1, 2.37]) note(pitch * ratio, delay, 0.03, 0.09 - i * 0.009);
    }
  },
  score: () => tune([7], 0, 0.25),
  double: () => tune([7, 12], 0.08, 0.3),
  triple: () => tune([4, 7, 12, 16], 0.07, 0.5),
  turn: () => tune([0, 5], 0.11, 0.4),
  close: () => tune([-12, -11, -12, -11], 0.14, 0.3),
  bell(): void {
    for (const delay of [0, 0.22]) {
      [1, 2.01, 2.76, 5.4].forEach((ratio, i) => {
        note(1320 * ratio, delay, 1.8 / (i + 1), 0.2 / (i + 1), 'sine');
      });
    }
  },
  bunco: () => tune([0, 4, 7, 12, 7, 12, 16, 19, 24], 0.085, 1.2),
  win: () => tune([0, 4, 7, 12, 12, 16], 0.13, 1),
  lose: () => tune([-1, -3, -8], 0.17, 0.6),
};

export type Sound = keyof typeof sounds;

/** Plays a sound, unless the device is muted or has not been tapped yet. */
export function play(sound: Sound): void {
  if (settings.sound && audio?.state === 'running') sounds[sound]();
}

/** Vibrates a phone that can. Browsers refuse before the first tap, as they do sound. */
export function buzz(pattern: number | number[]): void {
  if (audio && 'vibrate' in navigator) navigator.vibrate(pattern);
}

/** Whether the browser lets this page make a sound just now. */
export function soundUnlocked(): boolean {
  return audio?.state === 'running';
}
