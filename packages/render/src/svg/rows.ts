import { type Picture, placed } from './shapes.ts';

const GAP = 32;

function widthOf(row: readonly Picture[]): number {
  return row.reduce((sum, { width }) => sum + GAP + width, -GAP);
}

/** Pictures side by side, in centred rows that are no wider than `limit` unless one picture is. */
export function inRows(pictures: readonly Picture[], limit: number): Picture {
  if (pictures.length < 2) return pictures[0] ?? { width: 0, height: 0, content: [] };
  const rows: Picture[][] = [];
  for (const picture of pictures) {
    const row = rows.at(-1);
    if (row && widthOf([...row, picture]) <= limit) row.push(picture);
    else rows.push([picture]);
  }
  const width = Math.max(...rows.map(widthOf));
  let bottom = -GAP;
  const content = rows.flatMap((row) => {
    const y = bottom + GAP;
    let x = (width - widthOf(row)) / 2;
    return row.map((picture) => {
      const drawn = placed(picture.content, { x, y });
      x += picture.width + GAP;
      bottom = Math.max(bottom, y + picture.height);
      return drawn;
    });
  });
  return { width, height: bottom, content };
}
