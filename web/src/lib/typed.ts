/** "$1,200.50" as cents, or nothing if it is no amount. A blank is zero. */
export function centsIn(typed: string): number | undefined {
  const bare = typed.replace(/[\s\p{Sc}]/gu, '');
  if (!/^(\d{1,3}(,\d{3})+|\d{0,12})(\.\d{0,2})?$/.test(bare)) return undefined;
  const [units = '', cents = ''] = bare.replaceAll(',', '').split('.');
  return Number(units) * 100 + Number(cents.padEnd(2, '0'));
}

/** Cents as she would type them. */
export const typedAmount = (cents: number): string => (cents / 100).toFixed(cents % 100 ? 2 : 0);

/** A whole number, or nothing. A blank is zero. */
export const countIn = (typed: string): number | undefined =>
  /^\s*\d{0,6}\s*$/.test(typed) ? Number(typed) : undefined;

/** From a date box and a time box, or nothing unless both are filled in. */
export const dateTimeIn = (date: string, time: string): string | undefined =>
  /^\d{4}-/.test(date) && time ? `${date}T${time}` : undefined;
