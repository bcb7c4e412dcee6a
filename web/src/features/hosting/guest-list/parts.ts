/** Even the longest names then fit in one socket message. */
const NAMES_PER_MESSAGE = 250;

/** A list of names, in as many parts as it takes to send. */
export function inParts(names: string[]): string[][] {
  const length = Math.ceil(names.length / NAMES_PER_MESSAGE);
  return Array.from({ length }, (_, i) =>
    names.slice(i * NAMES_PER_MESSAGE, (i + 1) * NAMES_PER_MESSAGE),
  );
}

/** Under the 64 kB that a server takes in one request. */
const REQUEST_BYTES = 60_000;

/** Any list, in as many requests as it takes to send. */
export function inRequests<T>(items: T[]): T[][] {
  const encoder = new TextEncoder();
  const parts: T[][] = [];
  let room = 0;
  for (const item of items) {
    const bytes = encoder.encode(JSON.stringify(item)).length + 1;
    if (bytes > room) {
      parts.push([]);
      room = REQUEST_BYTES;
    }
    parts[parts.length - 1]?.push(item);
    room -= bytes;
  }
  return parts;
}
