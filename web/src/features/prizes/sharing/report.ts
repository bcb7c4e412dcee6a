import type { ResultsPage, Who } from '../../../lib/protocol';
import { count, isolated, names } from '../../../lib/words';
import { firstPlace, worth } from '../wording';

/** Thirty tables. More would make a picture too large for a phone to draw. */
const MOST_ROWS = 120;

/** A game's results in words, for both the picture and the text. */
export interface Report {
  title: string;
  about: string;
  first: { title: string; names: string };
  prizes: { title: string; winners: string }[];
  headings: string[];
  rows: { place: number; name: string; figures: number[] }[];
  /** Who is not listed, or nothing. */
  rest: string;
}

export function reportOf(page: ResultsPage, solo: boolean): Report {
  const { results, standings, players, rounds } = page;
  const columns = page.columns.standings;
  // Her screen calls her "You", which would mean whoever gets this.
  const alone = solo && standings.filter(({ who }) => who.kind === 'person').length === 1;
  const named = (who: Who): Who => (alone && who.kind === 'person' ? { ...who, name: 'Me' } : who);
  const day = new Date(page.finished_at).toLocaleDateString(undefined, { dateStyle: 'long' });
  const more = standings.length - MOST_ROWS;
  const onlyCards = page.cards_only ? 'Only the score cards that were typed in are listed.' : '';
  return {
    title: alone ? 'My Bunco game' : `Our Bunco ${solo ? 'game' : 'night'}`,
    about: `${day} · ${count(players, 'player')}, ${count(rounds, 'round')}`,
    first: { title: firstPlace(results).title, names: names(results.champions.map(named)) },
    prizes: (solo ? [] : results.prizes)
      .filter(({ winners }) => winners.length)
      .map((prize) => {
        const winners = names(
          prize.winners.map(({ who }) => who),
          6,
        );
        const notes = [worth(prize, results.currency), prize.named_by_host && 'named by the host'];
        const note = notes.filter(Boolean).join(', ');
        return { title: prize.title, winners: note ? `${winners} (${note})` : winners };
      }),
    headings: columns.map(({ label }) => label),
    rows: standings.slice(0, MOST_ROWS).map((row) => ({
      place: row.place,
      name: isolated(named(row.who).name),
      figures: columns.map((column) => row[column.count] ?? 0),
    })),
    rest: `${more > 0 ? `And ${more} more.` : ''} ${onlyCards}`.trim(),
  };
}

export function textOf({ title, about, first, prizes, headings, rows, rest }: Report): string {
  const standings = rows.map(({ place, name, figures }) => {
    const counts = figures.map((figure, i) => `${headings[i]} ${figure}`);
    return `${place}. ${name}: ${counts.join(', ')}`;
  });
  const paragraphs = [
    [title, about],
    [`${first.title}: ${first.names}`],
    prizes.map((prize) => `${prize.title}: ${prize.winners}`),
    standings,
    [rest],
  ];
  return paragraphs
    .map((lines) => lines.join('\n'))
    .filter(Boolean)
    .join('\n\n');
}
