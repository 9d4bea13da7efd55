import type { Grey } from './geometry';

type Row = Grey['data'];

/** Any less would mark a camera's noise, which is slow to outline. */
const DARKER_BY = 8;

/**
 * Marks each 2 × 2 pixels that are darker than the mean of those within `radius`. js-aruco2 has a
 * routine for this that takes single pixels, and in a dim room it marks thousands of specks.
 */
export function darkPartsOf({ width, height, data }: Grey, radius: number): Grey {
  const dark = new Uint8Array(width * height);
  const rowAt = (y: number): Row => data.subarray(y * width, (y + 1) * width);
  // The sums of the window's columns, as it slides down. Beyond the picture it repeats the edge.
  const padded = new Int32Array(width + 2 * radius + 1);
  const columns = padded.subarray(radius, radius + width);
  const nothing = new Uint8Array(width);

  for (let y = -2 * radius; y < height - 1; y++) {
    const entering = rowAt(Math.min(Math.max(y + radius, 0), height - 1));
    slide(columns, entering, y > 0 ? rowAt(Math.max(y - radius - 1, 0)) : nothing);
    if (y < 0) continue;
    padded.fill(columns[0] ?? 0, 0, radius).fill(columns[width - 1] ?? 0, radius + width);
    markRow(dark.subarray(y * width), rowAt(y), rowAt(y + 1), padded, 2 * radius + 1);
  }
  return { width, height, data: dark };
}

function slide(columns: Int32Array, entering: Row, leaving: Row): void {
  for (let x = 0; x < columns.length; x++)
    columns[x] = (columns[x] ?? 0) + (entering[x] ?? 0) - (leaving[x] ?? 0);
}

function markRow(dark: Row, row: Row, below: Row, columns: Int32Array, window: number): void {
  let sum = 0;
  for (let x = 0; x < window; x++) sum += columns[x] ?? 0;
  for (let x = 0; x < row.length - 1; x++) {
    const four = (row[x] ?? 0) + (row[x + 1] ?? 0) + (below[x] ?? 0) + (below[x + 1] ?? 0);
    if ((four + 4 * DARKER_BY) * window * window < 4 * sum) dark[x] = 1;
    sum += (columns[x + window] ?? 0) - (columns[x] ?? 0);
  }
}
