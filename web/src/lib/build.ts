import { fields } from './storage';

/** Reloads a page left open across an upgrade. It tries once, in case a cache has the old one. */
export function reloadUnlessBuild(build: string): void {
  const own = document.querySelector<HTMLMetaElement>('meta[name="bunco-build"]')?.content;
  const state = fields(history.state);
  if (import.meta.env.DEV || own === build || state.reloadedFor === build) return;
  history.replaceState({ ...state, reloadedFor: build }, '');
  location.reload();
}
