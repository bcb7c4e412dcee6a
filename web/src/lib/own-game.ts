import type { NewParty } from './protocol';

/** Against the computer, or together: a game on one device, with no guests and no host. */
export const isOwnGame = ({ kind }: Pick<NewParty, 'kind'>): boolean =>
  kind === 'solo' || kind === 'together';
