/** Whether the device's share sheet takes this. Plain HTTP and most computers have none. */
export function canShare(data: ShareData): boolean {
  return 'share' in navigator && (navigator.canShare?.(data) ?? !data.files);
}

/** Opens the share sheet. Safari allows that only straight from a tap, with nothing awaited first. */
export async function share(data: ShareData): Promise<'sent' | 'closed' | 'failed'> {
  try {
    await navigator.share(data);
    return 'sent';
  } catch (error) {
    // The second is a tap while the sheet is already open.
    const closed = ['AbortError', 'InvalidStateError'];
    return error instanceof DOMException && closed.includes(error.name) ? 'closed' : 'failed';
  }
}

/** Copies what a box holds. If it cannot, that is left selected for her to copy. */
export function copySelected(box: HTMLInputElement | HTMLTextAreaElement): boolean {
  box.focus();
  box.setSelectionRange(0, box.value.length);
  return document.execCommand('copy');
}

/** Whether `text` was copied. Plain HTTP has no clipboard, so there it takes a `box` that shows it. */
export async function copy(
  text: string,
  box?: HTMLInputElement | HTMLTextAreaElement,
): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return box ? copySelected(box) : false;
  }
}

/** Safari asks first, and reads the file only once she has answered. */
const DOWNLOAD_MS = 10 * 60_000;

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** "2026-03-14", by the device's calendar, for a file's name. */
export function dayOf(time: number): string {
  const offset = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offset).toISOString().slice(0, 10);
}
