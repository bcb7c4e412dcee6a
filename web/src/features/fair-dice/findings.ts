import type { SeenNight } from '../../lib/seen-dice.svelte';
import type { Audit, Comparison } from './audit';

export interface Finding {
  /** `unknown` is something this browser is in no position to confirm. */
  mark: 'passed' | 'unknown' | 'failed';
  text: string;
}

const passed = (text: string): Finding => ({ mark: 'passed', text });
const unknown = (text: string): Finding => ({ mark: 'unknown', text });
const failed = (text: string): Finding => ({ mark: 'failed', text });

function seal({ proof, sealed }: Audit, night?: SeenNight): Finding {
  if (!sealed) return failed('The secret number does not match its seal.');
  if (!night) {
    return unknown(
      'The secret number matches its seal, but this browser saw no seal before play. Someone who played can confirm it.',
    );
  }
  if (night.commitment !== proof.commitment) {
    return failed('The seal is not the one this browser was shown. The secret number was swapped.');
  }
  return night.early
    ? passed('The secret number matches the seal this browser saw before play.')
    : unknown('The secret number matches its seal, but this browser first saw it during play.');
}

function shake({ proof: { entropy } }: Audit, night?: SeenNight): Finding {
  if (!night?.entropy) return unknown('This browser added no randomness of its own.');
  if (night.solo && entropy.length > Number(entropy.includes(night.entropy))) {
    return failed('Randomness from somewhere else went in. Only this browser’s should have.');
  }
  if (!entropy.includes(night.entropy)) {
    return night.stirred
      ? failed('This browser’s own randomness was accepted, and then left out.')
      : unknown('This browser’s own randomness did not get in before the first roll.');
  }
  const others = entropy.length - 1;
  if (!others) return passed('This browser’s own randomness went in, and nobody else’s did.');
  const devices = others === 1 ? 'one other device' : `${others} other devices`;
  return passed(`This browser’s own randomness went in, with that of ${devices}.`);
}

function compared({ count, fault }: Comparison, text: (count: string) => string): Finding[] {
  if (fault) return [failed(fault)];
  return count ? [passed(text(count.toLocaleString('en')))] : [];
}

/** What an audit means, given what this browser witnessed. Anything that failed comes first. */
export function findings(audit: Audit, night?: SeenNight): Finding[] {
  const all = [
    seal(audit, night),
    shake(audit, night),
    ...compared(audit.rolls, (n) => `Every roll in the record comes out the same: ${n} of ${n}.`),
    ...compared(
      audit.screen,
      (n) => `The rolls sent to this screen are the right ones: ${n} of ${n}.`,
    ),
    ...compared(audit.prizes, () =>
      audit.uncheckedPrizes
        ? 'The earlier roll-offs and drawings come out the same.'
        : 'The final roll-offs and drawings come out the same.',
    ),
  ];
  if (audit.uncheckedPrizes) {
    all.push(
      unknown(
        'The host named the winners of a prize. This page cannot check the roll-offs and drawings after it, but “bunco verify” can.',
      ),
    );
  }
  return all.sort((a, b) => Number(b.mark === 'failed') - Number(a.mark === 'failed'));
}
