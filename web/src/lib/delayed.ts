import type { Action } from './protocol';

/** A command that had to wait. A tap says so, since other tables may have rolled since. */
export function delayed<T extends Action>(action: T): T {
  if (action.type !== 'score' || action.change.type !== 'tap') return action;
  return { ...action, change: { ...action.change, late: true } };
}
