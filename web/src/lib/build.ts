import { fields } from './storage';

/** Names the build that this page came from. */
export function ownBuild(): string | undefined {
  return document.querySelector<HTMLMetaElement>('meta[name="bunco-build"]')?.content;
}

/** Reloads a page left open across an upgrade. It tries once, in case a cache has the old one. */
export function reloadUnlessBuild(build: string): void {
  const state = fields(history.state);
  if (import.meta.env.DEV || ownBuild() === build || state.reloadedFor === build) return;
  history.replaceState({ ...state, reloadedFor: build }, '');
  location.reload();
}
