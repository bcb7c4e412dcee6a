import { stored } from './storage';

const saved = stored('muted', (found) => found === true);
let muted = $state(saved.read());

/** Choices that belong to this device. */
export const settings = {
  get sound(): boolean {
    return !muted;
  },
  set sound(on: boolean) {
    muted = !on;
    saved.write(muted);
  },
};
