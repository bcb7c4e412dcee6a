import { byName } from './places';

/** "Ann Lee Jr." as "Lee, Ann Jr.". A single name, or one with only an initial, stays as it is. */
export function surnameFirst(name: string): string {
  const parts =
    /^(.+?) ((?:(?:van|von|de|del|der|den|la|di|da|st\.?) )*\p{L}[^\s,]+?)(,? (?:[js]r\.?|i{2,3}|iv|\d+))?$/iu;
  const [, first, last = '', rest = ''] = parts.exec(name) ?? [];
  return first && !/^.\.$/u.test(last) && !first.includes(',') ? `${last}, ${first}${rest}` : name;
}

export function bySurname(a: { name: string }, b: { name: string }): number {
  return byName({ name: surnameFirst(a.name) }, { name: surnameFirst(b.name) });
}
