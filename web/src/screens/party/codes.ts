import { backend } from '../../lib/backend';
import type { PartyLink } from '../../lib/protocol';
import { stored, type Stored } from '../../lib/storage';

function partyOf(code: string): Stored<string | null> {
  return stored(`code.${code.toUpperCase()}`, (found) =>
    typeof found === 'string' ? found : null,
  );
}

export function rememberCode(code: string, party: string): void {
  partyOf(code).write(party);
}

/** Looks a code up. A browser that has been there gets in even after the code has expired. */
export async function findParty(code: string): Promise<PartyLink> {
  try {
    return await backend.findCode(code);
  } catch (error) {
    const party = partyOf(code).read();
    if (party) return { party, code: code.toUpperCase(), table: null };
    throw error;
  }
}
