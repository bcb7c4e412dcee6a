/** Written with every value, so that a later release can tell what it is reading. */
const FORMAT = 1;

/** Holds what the browser would not, so that play goes on until the page closes. */
const unsaved = new Map<string, string | null>();

export interface Stored<T> {
  read(): T;
  write(value: T): void;
  clear(): void;
}

/**
 * A value kept in this browser, as `{ version, value }` under `bunco.NAME`.
 *
 * `revive` makes a usable value of whatever was found: `undefined` if nothing readable was.
 * Nothing here throws, even where storage is blocked or full.
 */
export function stored<T>(name: string, revive: (found: unknown) => T): Stored<T> {
  const key = `bunco.${name}`;

  function save(text: string | null): void {
    try {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      unsaved.delete(key);
    } catch {
      unsaved.set(key, text);
    }
  }

  return {
    read(): T {
      try {
        const text = unsaved.has(key) ? unsaved.get(key) : localStorage.getItem(key);
        return revive(fields(JSON.parse(text ?? 'null')).value);
      } catch {
        return revive(undefined);
      }
    },
    write: (value) => save(JSON.stringify({ version: FORMAT, value })),
    clear: () => save(null),
  };
}

/** False while anything written is held only until the page closes. */
export const isAllSaved = (): boolean => unsaved.size === 0;

/** The fields of an object, and none for anything else. */
export function fields(found: unknown): Record<string, unknown> {
  return typeof found === 'object' && found !== null ? (found as Record<string, unknown>) : {};
}

/** `found` if it is one of `allowed`, and otherwise the first of them. */
export function oneOf<const T>(found: unknown, allowed: readonly [T, ...T[]]): T {
  return allowed.find((value) => value === found) ?? allowed[0];
}
