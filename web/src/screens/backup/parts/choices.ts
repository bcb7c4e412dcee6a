import { fields, stored } from '../../../lib/storage';
import { wearLooks } from '../../../features/record/looks';
import type { Part } from '../part';

/** Each is checked by whatever reads it. */
const KEPT = [
  'name',
  'own-name',
  'speed',
  'solo-options',
  'rival',
  'together',
  'table-talk',
  'looks',
  'rounded',
].map((name) => [name, stored(name, (found) => found)] as const);

/** Her name and small preferences. One that she has chosen here stays. */
export const choices: Part = {
  collect: () => Object.fromEntries(KEPT.map(([name, kept]) => [name, kept.read()])),

  check: (found) => () => {
    for (const [name, kept] of KEPT) {
      const brought = fields(found)[name];
      if (brought !== undefined && kept.read() === undefined) kept.write(brought);
    }
    if (stored('looks', Boolean).read()) wearLooks();
  },
};
