/**
 * Safari 15's `createImageBitmap` ignores a photo's EXIF orientation, and other browsers cannot be
 * told to. So it is hidden from all of them, and the turn is made on the canvas. An `img` would be
 * turned everywhere, but holds up the page while it is drawn.
 */

type Turn = readonly [a: number, b: number, c: number, d: number];

const UPRIGHT: Turn = [1, 0, 0, 1];
/** The transform that undoes each of EXIF's orientations from 2 to 8. */
const TURNS: Partial<Record<number, Turn>> = {
  2: [-1, 0, 0, 1],
  3: [-1, 0, 0, -1],
  4: [1, 0, 0, -1],
  5: [0, 1, 1, 0],
  6: [0, 1, -1, 0],
  7: [0, -1, -1, 0],
  8: [0, -1, 1, 0],
};
/** An APP1 marker, its length, and the name that makes it EXIF. */
const EXIF_SEGMENT = /\xff\xe1..Exif/gs;

/** The JPEG with its EXIF segments renamed, so that a decoder skips them. */
export async function withoutOrientation(jpeg: Blob): Promise<Blob> {
  const bytes = new Uint8Array(await jpeg.arrayBuffer());
  for (const { index } of new TextDecoder('latin1').decode(bytes).matchAll(EXIF_SEGMENT))
    bytes[index + 4] = 0;
  return new Blob([bytes]);
}

/** Sizes a canvas for a picture, and turns it so that what is drawn comes out upright. */
export function fitCanvas(
  context: CanvasRenderingContext2D,
  width: number,
  height: number,
  orientation: number,
): void {
  const [a, b, c, d] = TURNS[orientation] ?? UPRIGHT;
  const { canvas } = context;
  [canvas.width, canvas.height] = a === 0 ? [height, width] : [width, height];
  context.setTransform(a, b, c, d, a + c < 0 ? canvas.width : 0, b + d < 0 ? canvas.height : 0);
}
