import { stored } from './storage';

const text = (found: unknown): string => (typeof found === 'string' ? found : '');

/** What she last typed to join a party. */
export const partyName = stored('name', text);

/** What her own games call her. Until she says, it is her first name from a party. */
export const ownName = stored('own-name', (found) =>
  text(found ?? partyName.read().replace(/^(\S*[^\s.]) .*/, '$1')),
);
