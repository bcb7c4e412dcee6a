import { randomToken } from '../../../lib/keys';
import { fields } from '../../../lib/storage';
import { gamesOf, recordLine, savedRecord, VERDICTS } from '../../../features/record/record';
import { DAMAGED, listIn, type Part } from '../part';

function whole(found: unknown = 0): number {
  if (typeof found !== 'number' || !Number.isSafeInteger(found) || found < 0) throw DAMAGED;
  return found;
}

/** Her record, game by game, so that each counts once. */
export const record: Part = {
  collect() {
    const saved = savedRecord.read();
    const { games, best, counted } = saved;
    // The first release kept only totals. They travel as one entry, which is named once.
    const earlier = VERDICTS.map((verdict) => {
      const each = Object.values(games).map((game) => Number(fields(game)[verdict]) || 0);
      return [
        verdict,
        Math.max(
          0,
          each.reduce((left, n) => left - n, saved[verdict]),
        ),
      ] as const;
    });
    if (earlier.some(([, n]) => n > 0)) {
      games[`earlier.${randomToken(8)}`] = Object.fromEntries(earlier);
      savedRecord.write(saved);
    }
    return { games, best, counted };
  },

  check(found) {
    const best = whole(fields(found).best);
    const counted = listIn(fields(found).counted).map(String);
    const brought = Object.entries(fields(fields(found).games));
    for (const [, game] of brought) for (const verdict of VERDICTS) whole(fields(game)[verdict]);
    return ({ games, news }) => {
      const saved = savedRecord.read();
      const before = recordLine(gamesOf(saved));
      for (const [id, game] of brought.filter(([id]) => !(id in saved.games))) {
        saved.games[id] = game;
        for (const verdict of VERDICTS) saved[verdict] += whole(fields(game)[verdict]);
      }
      saved.best = Math.max(saved.best, best);
      // Opening a finished game counts it, so a fork's new id must be known as well.
      const ids = counted.flatMap((id) => [id, games.get(id)?.id ?? id]);
      saved.counted = [...new Set([...saved.counted, ...ids])];
      savedRecord.write(saved);
      const after = recordLine(gamesOf(saved));
      if (after !== before) news.push(`Your record is now ${after}.`);
    };
  },
};
