import { stored } from './storage';

const saved = stored('muted', (found) => found === true);
let muted = $state(saved.read());
const savedChance = stored('live-chance', (found) => found === true);
let chance = $state(savedChance.read());

/** Choices that belong to this device. */
export const settings = {
  get sound(): boolean {
    return !muted;
  },
  set sound(on: boolean) {
    muted = !on;
    saved.write(muted);
  },
  /** Show the chance of winning the round. */
  get chance(): boolean {
    return chance;
  },
  set chance(on: boolean) {
    chance = on;
    savedChance.write(on);
  },
};
