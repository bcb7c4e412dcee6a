const SHOWN_MS = 5000;

let timer: number | undefined;

export const toasts = $state({ text: '' });

/** Says something briefly on the screen, and to screen readers. */
export function toast(text: string): void {
  toasts.text = text;
  clearTimeout(timer);
  timer = window.setTimeout(() => (toasts.text = ''), SHOWN_MS);
}
