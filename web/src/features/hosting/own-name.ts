import type { Person, View } from '../../lib/protocol';

/** The names that a host with no seat might have checked off as her own. */
export function couldBeHost({ me, people }: View): Person[] {
  if (me.guest !== null) return [];
  return (people?.guests ?? []).filter(
    ({ kind, here, has_device, number }) =>
      kind === 'person' && here && !has_device && number === undefined,
  );
}
