import { OPS, type PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { around, bottom, near, within, type Rect } from './geometry';

export interface Placement {
  /** The ID under which pdf.js holds the image, or the image itself. */
  image: unknown;
  /** From the unit square to the page. */
  matrix: DOMMatrix;
  /** The part that clipping leaves. */
  box: Rect;
}

type Numbers = ArrayLike<number> | null | undefined;

const matrixOf = (values: Numbers): DOMMatrix =>
  new DOMMatrix(values ? Array.from(values) : undefined);

function boxOf(corners: ArrayLike<number>, matrix: DOMMatrix): Rect {
  const [x0, y0, x1, y1] = Array.from(corners);
  return [x0, x1]
    .flatMap((x) => [y0, y1].map((y) => matrix.transformPoint({ x, y })))
    .map(({ x, y }) => ({ x, y, width: 0, height: 0 }))
    .reduce(around);
}

/** Follows the page's drawing operations to find where each image lands. */
export async function placementsOn(page: PDFPageProxy): Promise<Placement[]> {
  const { transform, width, height } = page.getViewport({ scale: 1 });
  const { fnArray, argsArray } = await page.getOperatorList();
  const paper = { x: 0, y: 0, width, height };
  let state = { matrix: matrixOf(transform), clip: paper, masking: false };
  const saved: (typeof state)[] = [];
  let clipping = false;
  const move = (by: Numbers): void => {
    state = { ...state, matrix: state.matrix.multiply(matrixOf(by)) };
  };
  const clip = (to: Numbers): void => {
    if (to) state = { ...state, clip: within(state.clip, boxOf(to, state.matrix)) };
  };

  const placements: Placement[] = [];
  fnArray.forEach((operation, at) => {
    const args = (argsArray[at] ?? []) as unknown[];
    switch (operation) {
      case OPS.save:
        saved.push(state);
        break;
      case OPS.beginGroup:
        saved.push(state);
        state = {
          ...state,
          masking: state.masking || Boolean((args[0] as { smask?: unknown }).smask),
        };
        break;
      case OPS.paintFormXObjectBegin:
        saved.push(state);
        move(args[0] as Numbers);
        clip(args[1] as Numbers);
        break;
      case OPS.beginAnnotation:
        saved.push(state);
        state = { matrix: matrixOf(transform), clip: paper, masking: false };
        clip(args[1] as Numbers);
        move(args[2] as Numbers);
        move(args[3] as Numbers);
        break;
      case OPS.restore:
      case OPS.endGroup:
      case OPS.paintFormXObjectEnd:
      case OPS.endAnnotation:
        state = saved.pop() ?? state;
        break;
      case OPS.transform:
        move(args as number[]);
        break;
      // pdf.js announces a clip before the path that it is made of.
      case OPS.clip:
      case OPS.eoClip:
        clipping = true;
        break;
      case OPS.constructPath:
        if (clipping) clip(args[2] as Numbers);
        clipping = false;
        break;
      case OPS.paintImageXObject:
      case OPS.paintInlineImageXObject: {
        const box = within(state.clip, boxOf([0, 0, 1, 1], state.matrix));
        if (!state.masking) placements.push({ image: args[0], matrix: state.matrix, box });
      }
    }
  });
  return placements;
}

/** Printer drivers cut a picture into bands, which belong together again. */
export function joinBands(placements: Placement[]): { box: Rect; bands: Placement[] }[] {
  const pictures: { box: Rect; bands: Placement[] }[] = [];
  for (const band of placements) {
    const [last, { box }] = [pictures.at(-1), band];
    const isBand = ({ box: { width, height } }: Placement): boolean => width > 2 * height;
    const abuts =
      last?.bands.every(isBand) &&
      isBand(band) &&
      near(last.box.width, box.width, 0.01) &&
      Math.abs(last.box.x - box.x) < 1 &&
      Math.min(Math.abs(bottom(last.box) - box.y), Math.abs(bottom(box) - last.box.y)) < 1;
    if (last && abuts) {
      last.box = around(last.box, box);
      last.bands.push(band);
    } else pictures.push({ box, bands: [band] });
  }
  return pictures;
}
