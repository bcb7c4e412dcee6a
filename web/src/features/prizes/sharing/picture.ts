import type { Report } from './report';
import { Sketch, type Style } from './sketch';

/** The light theme of `tokens.css`: a picture looks the same whoever made it. */
const CREAM = '#fbf5ea';
const PLUM = '#2d1832';
const GOLD = '#f4b942';
const BERRY = '#b8235a';
const FELT = '#14584f';
const FELT_EDGE = '#0c3b35';
const MUTED = '#65516a';
const HIGHLIGHT = '#fdeec5';

const display = (size: number): string => `800 ${size}px Fraunces, Georgia, serif`;
const text = (size: number, weight = 400): string =>
  `${weight} ${size}px Atkinson, system-ui, sans-serif`;

const MARGIN = 40;
const PADDING = 24;
/** Of one column. A list longer than `LONG_LIST` takes two. */
const COLUMN = 1000;
const LONG_LIST = 32;
const ROW = 58;

function die(sketch: Sketch, x: number, y: number): void {
  sketch.box(x, y, 110, 110, 24, GOLD);
  for (const left of [23, 67]) {
    for (const top of [18, 45, 72]) sketch.box(x + left, y + top, 20, 20, 10, PLUM);
  }
}

function header(sketch: Sketch, { title, about, first }: Report): number {
  const [middle, width] = [sketch.width / 2, sketch.width - 2 * MARGIN];
  const centred = (
    words: string,
    top: number,
    step: number,
    font: string,
    color = '#fff',
  ): number =>
    sketch.lines(words, middle, top, width - 4 * PADDING, step, { font, color, align: 'center' });
  let y = centred(title, 210, 96, display(76));
  y = centred(about, y, 48, text(36));
  y = centred(first.title, y + 32, 52, text(40, 700));
  y = centred(first.names, y, 92, display(first.names.length > 24 ? 64 : 84), GOLD) + 40;
  sketch.box(MARGIN, MARGIN, width, y - MARGIN, 52, FELT_EDGE);
  sketch.box(MARGIN + 8, MARGIN + 8, width - 16, y - MARGIN - 16, 44, FELT);
  for (const left of [-185, -55, 75]) die(sketch, middle + left, 88);
  return y;
}

function prizes(sketch: Sketch, list: Report['prizes'], x: number, top: number): number {
  const [left, room] = [x + PADDING, COLUMN - 2 * PADDING];
  let y = top;
  for (const { title, winners } of list) {
    y = sketch.lines(title, left, y + 20, room, 46, { font: display(36), color: BERRY });
    y = sketch.lines(winners, left, y, room, 48, { font: text(38, 700), color: PLUM });
  }
  if (list.length) sketch.box(x, top, COLUMN, y + 20 - top, 32, '#fff');
  return y + 20;
}

function standings(sketch: Sketch, report: Report, x: number, top: number): number {
  const { headings, rows } = report;
  const label: Style = { font: text(28, 700), color: MUTED };
  const figure: Style = { font: text(36), color: PLUM, align: 'center' };
  const cell = Math.min(130, 480 / headings.length);
  const figuresAt = x + COLUMN - PADDING / 2 - cell * headings.length;
  const centreOf = (column: number): number => figuresAt + cell * (column + 0.5);
  const nameAt = x + 100;
  const height = ROW * (rows.length + 1) + PADDING;
  sketch.box(x, top, COLUMN, height, 32, '#fff');
  sketch.line('Player', nameAt, top + 36, COLUMN, label);
  headings.forEach((heading, i) =>
    sketch.line(heading, centreOf(i), top + 36, cell - 8, { ...label, align: 'center' }),
  );
  rows.forEach(({ place, name, figures }, row) => {
    const y = top + 8 + ROW * (row + 1.5);
    if (place === 1 || row % 2 === 0) {
      sketch.box(x + 12, y - ROW / 2, COLUMN - 24, ROW, 12, place === 1 ? HIGHLIGHT : CREAM);
    }
    sketch.line(String(place), x + 54, y, 64, { ...figure, color: MUTED });
    sketch.line(name, nameAt, y, figuresAt - nameAt, { font: text(36, 700), color: PLUM });
    figures.forEach((n, i) => sketch.line(String(n), centreOf(i), y, cell - 8, figure));
  });
  return top + height;
}

export async function drawPicture(report: Report): Promise<HTMLCanvasElement> {
  // A canvas does not wait for a face. One that cannot be fetched is only replaced.
  const letters = JSON.stringify(report);
  const faces = [display(36), text(36), text(36, 700)];
  await Promise.allSettled(faces.map((font) => document.fonts.load(font, letters)));

  const columns = report.rows.length > LONG_LIST ? 2 : 1;
  const sketch = new Sketch(MARGIN + columns * (COLUMN + MARGIN));
  let y = header(sketch, report);
  function across<T>(all: T[], draw: (some: T[], x: number, top: number) => number): void {
    if (!all.length) return;
    const each = Math.ceil(all.length / columns);
    const bottoms = Array.from({ length: columns }, (_, i) =>
      draw(all.slice(i * each, (i + 1) * each), MARGIN + i * (COLUMN + MARGIN), y + 28),
    );
    y = Math.max(...bottoms);
  }
  across(report.prizes, (some, x, top) => prizes(sketch, some, x, top));
  across(report.rows, (rows, x, top) => standings(sketch, { ...report, rows }, x, top));
  if (report.rest) {
    const style: Style = { font: text(34), color: MUTED, align: 'center' };
    y = sketch.lines(report.rest, sketch.width / 2, y + 20, COLUMN, 44, style);
  }
  return sketch.paint(y + MARGIN, CREAM);
}
