const PARTS = ['year', 'month', 'day', 'hour', 'minute', 'second'];
const formats = new Map<string, Intl.DateTimeFormat>();

/** How many seconds a zone is ahead of UTC at an instant, or NaN if there is no such zone. */
export function zoneOffset(timeZone: string, at: number): number {
  try {
    // Safari 15.0 cannot name an offset, so it is worked out from the clock there.
    const format =
      formats.get(timeZone) ??
      new Intl.DateTimeFormat('en-US', {
        timeZone,
        hourCycle: 'h23',
        ...Object.fromEntries(PARTS.map((part) => [part, 'numeric'])),
      });
    formats.set(timeZone, format);
    const found = format.formatToParts(at);
    const [year = 0, month = 1, ...rest] = PARTS.map((part) =>
      Number(found.find(({ type }) => type === part)?.value),
    );
    return Date.UTC(year, month - 1, ...rest) / 1000 - Math.floor(at / 1000);
  } catch {
    return NaN;
  }
}
