import type { View } from '../../../lib/protocol';
import { stored } from '../../../lib/storage';
import type { Moment } from './moments';

/** Whether the computers say anything. */
export const tableTalk = stored('table-talk', (found) => found !== false);

type Voice = [hello: string, praise: string, glee: string];

const VOICES: Record<string, Voice> = {
  Dotty: ['Pull up a chair, dear.', 'Well, look at you go!', 'Oh, my stars!'],
  Ace: ['Play ball!', 'Out of the park!', 'And the crowd goes wild!'],
  Lucky: ['I wore my lucky hat.', 'Did you borrow my hat?', 'It’s the hat!'],
  Clover: ['What a day for dice!', 'You’re in full bloom!', 'Coming up roses!'],
  Bingo: ['Wait, this isn’t bingo?', 'Hot diggity!', 'Bingo! I mean, hooray!'],
  Jinx: ['Knock on wood!', 'You’re charmed!', 'I didn’t jinx it!'],
  Pip: ['Ready? I’m ready!', 'Whoa! Teach me that!', 'Did you see that?'],
  Trey: ['Let’s roll.', 'Smooth. Very smooth.', 'Nice and easy.'],
  Boxcar: ['All aboard!', 'Full steam ahead!', 'Right on schedule!'],
  Domino: ['Delighted, darling.', 'Simply marvelous!', 'Ta-da!'],
  Tumble: ['I’m all warmed up!', 'A perfect ten!', 'Stuck the landing!'],
};
const [HELLO, PRAISE, GLEE] = [0, 1, 2];

/** A number stands for that line of the speaker's own voice. */
type Lines = (string | number)[];

/** What is said of a person's moment, and of the speaker's own. */
const LINES: Record<Moment['kind'], [Lines, Lines?]> = {
  start: [[HELLO]],
  last: [['Over so soon?', 'One more. Good luck!']],
  close: [['I can’t look!', 'Anybody’s round!', 'Oh, this is close.']],
  streak: [
    [PRAISE, 'Save some for me!', 'Those dice like you.'],
    [GLEE, 'Don’t mind me!'],
  ],
  bunco: [
    ['A Bunco! Take a bow!', 'Now that’s a roll!'],
    ['Somebody pinch me!', 'I never get those!'],
  ],
  won: [
    [PRAISE, 'Fair and square!', 'Nicely done!'],
    [GLEE, 'Pure luck, I promise.', 'It’s all in the wrist.'],
  ],
};

export interface Remark {
  name: string;
  text: string;
}

function pick(name: string, lines: Lines, lot: number): Remark | undefined {
  const line = lines[lot % lines.length];
  const text = typeof line === 'number' ? VOICES[name]?.[line] : line;
  return text ? { name, text } : undefined;
}

/** What a computer says about a moment. It follows from the game, so a reload says the same. */
export function remarkOn({ kind, seat }: Moment, { table }: View): Remark | undefined {
  if (!table) return;
  const lot = table.round + table.turn;
  const whose = table.seats[seat ?? -1];
  const [ofHers, ofItsOwn = ofHers] = LINES[kind];
  if (whose?.kind === 'computer') return pick(whose.name, ofItsOwn, lot);
  const others = table.seats.filter((it) => it.kind === 'computer' && it.side !== whose?.side);
  const speaker = others[lot % others.length];
  return speaker && pick(speaker.name, ofHers, lot);
}

export function goodbye(name: string, personWon: boolean, lot: number): Remark | undefined {
  const lines = personWon
    ? [PRAISE, 'You got me! Good game.', 'Well played!']
    : ['Good game! That was fun.', 'What a game!', 'You’re good company.'];
  return pick(name, lines, lot);
}
