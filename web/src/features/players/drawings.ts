/** Painted in order, in a square of 48: a filled shape, or with a width a line with round ends. */
export type Layer = readonly [color: string, path: string, width?: number];

const HEAD = 'M24 27h0';
const INK = '#2d1832';
const WHITE = '#fff';
const [FAIR, TAN, BROWN, DEEP] = ['#fcd9bd', '#e8b184', '#c68a5b', '#a66d45'];

/** A head on a colored disk. The eyes and mouth are added later, since they change. */
function head(disk: string, skin: string, behind: Layer[], ...over: Layer[]): Layer[] {
  return [[disk, 'M24 24h0', 48], ...behind, [skin, HEAD, 29], ...over];
}

const EARS = 'M12 15h0M36 15h0';
const POINTED_EARS = 'M10 24V7l12 7h4l12-7v17z';
const NOSE: Layer = [INK, 'M23 30h2', 2.5];
const GLASSES: Layer[] = [
  [INK, 'M18 26h0M30 26h0', 11],
  [WHITE, 'M18 26h0M30 26h0', 8.5],
];
const FRINGE = 'M9 26a15 15 0 0 1 30 0q-6-3-10-8-9 6-20 8';
const CAP = 'M9 21a15 14 0 0 1 30 0z';
const CURLS = 'M11 21h0M15 14h0M24 11h0M33 14h0M37 21h0';

/** What a person can choose to look like. */
export const PICTURES = {
  sun: head('#8fd3f4', '#ffd45e', [['#f59e2b', 'M24 7v39M5 27h38M10 13l28 28M38 13 10 41', 4]]),
  cat: head('#ffd0e1', '#f6a45c', [['#d9772b', POINTED_EARS]], NOSE, [
    INK,
    'M6 29l7 1M6 35l7-2M42 29l-7 1M42 35l-7-2',
    1,
  ]),
  dog: head('#bfe8c5', '#f0d5ae', [], ['#8a5a33', 'M13 16 8 29M35 16l5 13', 8], NOSE),
  frog: head(
    '#fff0a8',
    '#7ccb68',
    [['#7ccb68', 'M16 17h0M32 17h0', 15]],
    [WHITE, 'M18 20v5M30 20v5', 9],
  ),
  bunny: head(
    '#cdbcf7',
    WHITE,
    [[WHITE, 'M18 16 16 6M30 16l2-10', 8]],
    ['#f78bb4', 'M18 14 16 7M30 14l2-7M23 30h2', 3],
  ),
  bear: head('#ffe0a3', '#c08a56', [['#96622f', EARS, 12]], ['#f6dfc0', 'M23 33h2', 13], NOSE),
  pig: head('#b5e3f2', '#fbbfd0', [['#f08aab', EARS, 10]], ['#f08aab', 'M22 30h4', 5]),
  panda: head('#a9e5d6', WHITE, [[INK, EARS, 12]], ['#a79bab', 'M18 25l-1 3M30 25l1 3', 8], NOSE),
  fox: head(
    '#c9dcff',
    '#f0783c',
    [['#b84a1b', POINTED_EARS]],
    [WHITE, 'M10 29q8-1 14 2 6-3 14-2a14 14 0 0 1-28 0'],
    NOSE,
  ),
  flower: head('#bfe8c5', '#ffe38a', [
    ['#ee6fa4', 'M24 11h0M11 18h0M37 18h0M10 33h0M38 33h0M24 41h0', 14],
  ]),
};

export type Picture = keyof typeof PICTURES;

/** The computers, by name. */
export const PORTRAITS: Record<string, Layer[]> = {
  Dotty: head('#f78bb4', FAIR, [], ['#e9e6ee', CURLS, 12], ...GLASSES),
  Ace: head('#f4b942', BROWN, [], ['#2f62c4', CAP], ['#1f438c', 'M10 20h33', 3]),
  Lucky: head(
    '#d6f2b8',
    FAIR,
    [['#d9622b', 'M11 22v12M37 22v12', 9]],
    ['#1f8a4c', 'M14 18V6h20v12z'],
    ['#14602f', 'M9 18h30', 4],
  ),
  Clover: head('#62d3c1', DEEP, [[INK, 'M24 21h0', 37]], ['#ffd45e', 'M35 14h0', 8]),
  Bingo: head('#ffb27a', TAN, [[WHITE, 'M10 22h0M38 22h0', 9]], ...GLASSES, [
    WHITE,
    'M17 33q7-4 14 0',
    3,
  ]),
  Jinx: head('#ffe38a', FAIR, [['#7444c4', 'M24 24v4', 35]], ['#7444c4', FRINGE]),
  Pip: head('#8fd3f4', FAIR, [], ['#e08a2e', FRINGE], ['#e08a2e', 'M24 12l-3-6M25 12l4-5', 3]),
  Trey: head('#cdbcf7', DEEP, [], [INK, 'M10 23V9h28v14l-3-5H13z']),
  Boxcar: head('#a9e5d6', TAN, [['#6b4226', 'M24 32h0', 30]], ['#b8235a', CAP]),
  Domino: head(
    '#ffd0e1',
    TAN,
    [[INK, 'M24 9h0', 13]],
    [INK, FRINGE],
    [WHITE, 'M9 33h0M39 33h0', 5],
  ),
  Tumble: head('#b5c8ff', BROWN, [], ['#ffd45e', CURLS, 11], ['#d63c3c', 'M11 20q13-7 26 0', 3]),
};

/** For a computer that is none of those, as in a game from before they had faces. */
export const ROBOT = head('#b5c8ff', '#dfe3ea', [[INK, 'M24 6v8M6 27h36', 3]]);

export type Mood = 'calm' | 'glad' | 'amazed';

const EYES: Layer = [INK, 'M18 26h0M30 26h0', 3.4];
export const MOODS: Record<Mood, Layer[]> = {
  calm: [EYES, [INK, 'M19.5 34q4.5 3.5 9 0', 1.8]],
  glad: [
    [INK, 'M16 27q2-4 4 0M28 27q2-4 4 0', 1.8],
    ['#7d123a', 'M18.5 33h11a5.5 5.5 0 0 1-11 0'],
  ],
  amazed: [EYES, ['#7d123a', 'M24 35v1', 5]],
};
