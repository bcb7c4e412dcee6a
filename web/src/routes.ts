import type { Component } from 'svelte';
import NotFound from './components/NotFound.svelte';
import Party from './screens/party/Party.svelte';

/** A screen may take what its pattern captured, such as a party's code, as `param`. */
type Screen = Component<{ param: string }>;

/** The first match wins. Use `import()` for whatever a guest or a first game does not need. */
const routes: [RegExp, () => Promise<{ default: unknown }>][] = [
  [/^\/$/, () => import('./screens/home/Home.svelte')],
  [/^\/party\/([\w-]+)\/?$/, async () => ({ default: Party })],
  [/^\/results\/([\w-]+)\/?$/, () => import('./screens/results/ResultsPage.svelte')],
  [/^\/clubs\/?$/i, () => import('./screens/club/NewClub.svelte')],
  [/^\/club\/([\w-]+)\/?$/, () => import('./screens/club/ClubPage.svelte')],
  [/^\/([a-z\d-]+)\/screen\/?$/i, () => import('./screens/big-screen/BigScreen.svelte')],
  [/^\/table\/([\w-]+)\/?$/, () => import('./screens/real-dice-table/Table.svelte')],
  [/^\/table\/([\w-]+)\/help$/, () => import('./screens/volunteer/Volunteer.svelte')],
  [/^\/scorer\/?$/, () => import('./screens/real-dice-table/OpenScorer.svelte')],
  [/^\/print\/?$/, () => import('./screens/print/Print.svelte')],
  [/^\/learn(?:\/([\w-]+))?\/?$/, () => import('./screens/learn/Learn.svelte')],
  [/^\/backup\/?$/, () => import('./screens/backup/Backup.svelte')],
  [/^\/install\/?$/, () => import('./screens/install/Install.svelte')],
  [/^\/together\/?$/, () => import('./screens/together/Together.svelte')],
  [/^\/record\/?$/, () => import('./screens/record/RecordPage.svelte')],
  [/^\/host\/?$/, () => import('./screens/host/Host.svelte')],
  [/^\/([a-z]{5})\/?$/i, () => import('./screens/party/ByCode.svelte')],
];

export async function screenFor(path: string): Promise<{ Screen: Screen; param: string }> {
  const [pattern, load] = routes.find(([pattern]) => pattern.test(path)) ?? [];
  const screen = load ? (await load()).default : NotFound;
  return { Screen: screen as Screen, param: pattern?.exec(path)?.[1] ?? '' };
}
