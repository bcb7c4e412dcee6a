/** A width and a height, in ems. */
export interface Size {
  width: number;
  height: number;
}

/** The least room one item needs, and how far it may be shrunk or grown from that. */
export interface Cell extends Size {
  smallest: number;
  largest: number;
}

interface Grid {
  columns: number;
  rows: number;
  /** The items' font size, in ems. */
  scale: number;
  pages: number;
}

function largestGrid(count: number, box: Size, cell: Cell): Omit<Grid, 'pages'> {
  let best = { columns: 1, rows: 1, scale: 0 };
  let bestMerit = 0;
  for (let columns = 1; columns <= count; columns++) {
    const rows = Math.ceil(count / columns);
    const across = box.width / columns / cell.width;
    const scale = Math.min(across, box.height / rows / cell.height, cell.largest);
    // Once the text is readable, a grid without holes is worth a slightly smaller one.
    const merit =
      scale < cell.smallest ? scale : cell.smallest + (scale * count) / (columns * rows);
    if (merit > bestMerit) [best, bestMerit] = [{ columns, rows, scale }, merit];
  }
  return best;
}

/** Lays `count` items out as large as they go, on as few pages as keeps them readable. */
export function fit(count: number, box: Size, cell: Cell): Grid {
  const most = (room: number, each: number): number =>
    Math.max(1, Math.floor(room / each / cell.smallest));
  const capacity = most(box.width, cell.width) * most(box.height, cell.height);
  const pages = Math.max(1, Math.ceil(count / capacity));
  return { ...largestGrid(Math.max(1, Math.ceil(count / pages)), box, cell), pages };
}
