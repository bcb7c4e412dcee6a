/** Even the longest names then fit in one socket message. */
const NAMES_PER_MESSAGE = 250;

/** A list of names, in as many parts as it takes to send. */
export function inParts(names: string[]): string[][] {
  const length = Math.ceil(names.length / NAMES_PER_MESSAGE);
  return Array.from({ length }, (_, i) =>
    names.slice(i * NAMES_PER_MESSAGE, (i + 1) * NAMES_PER_MESSAGE),
  );
}
