import type { Chances } from '../../../lib/protocol';
import { count } from '../../../lib/words';
import type { Bar } from './Bars.svelte';

/** The least of 1, 2, 5, 10, 20, 50… that covers `span` in so many `steps`. */
export function roundStep(span: number, steps: number): number {
  const least = Math.max(1, span / steps);
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((step) => step * power >= least) ?? 10);
}

/** The chances from `first` up, `width` counts to a bar. The last of at most `most` takes the rest. */
export function bands(
  { exactly, more }: Chances,
  unit: string,
  { first = 1, width = 1, most }: { first?: number; width?: number; most: number },
): Bar[] {
  const between = (from: number, to?: number): number =>
    exactly.slice(from, to).reduce((sum, chance) => sum + chance, 0);
  const bars: Bar[] = [];
  let from = first;
  for (; bars.length < most - 1 && from + width <= exactly.length; from += width) {
    const label = width === 1 ? count(from, unit) : `${from} to ${from + width - 1} ${unit}s`;
    bars.push({ label, chance: between(from, from + width) });
  }
  const rest = between(from) + more;
  return rest > 0 ? [...bars, { label: `${count(from, unit)} or more`, chance: rest }] : bars;
}
