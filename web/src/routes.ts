import type { Component } from 'svelte';
import Home from './screens/Home.svelte';
import NotFound from './screens/NotFound.svelte';

/** A screen is given what its pattern captured, such as a party's code. */
export type Screen = Component<{ param: string }> | Component<Record<string, never>>;

type Load = () => Promise<{ default: Screen }>;

/** The first match wins. Use `import()` for whatever a first game does not need. */
const routes: [RegExp, Load][] = [[/^\/$/, async () => ({ default: Home })]];

export async function screenFor(path: string): Promise<{ screen: Screen; param: string }> {
  for (const [pattern, load] of routes) {
    const match = pattern.exec(path);
    if (match) return { screen: (await load()).default, param: match[1] ?? '' };
  }
  return { screen: NotFound, param: '' };
}
