import type { PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { encodePhoto } from '@/records/classes/images';
import { checksumOf } from '@/shared/files/checksum';
import { Refusal } from '@/shared/files/refusal';
import { isBlank } from './blank';
import type { Rect } from './geometry';
import type { Picture } from './page';
import { joinBands, placementsOn, type Placement } from './placements';
import { couldBePortrait } from './portraits';

export interface PagePicture extends Picture {
  photo: ArrayBuffer | null;
}

/** An image as pdf.js decodes it: a bitmap, or for small inline ones, RGBA bytes. */
interface Decoded {
  width: number;
  height: number;
  bitmap?: CanvasImageSource;
  data?: Uint8ClampedArray;
}

const LONGEST_SIDE = 1280;
const THUMBNAIL_SIDE = 48;
/** More than this on a page are tiles of a map or a pattern. */
const MOST_PICTURES = 400;

function blankCanvas(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const canvas = new OffscreenCanvas(Math.max(1, width), Math.max(1, height));
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Refusal('pdf-unreadable');
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'medium';
  return context;
}

async function decoded(page: PDFPageProxy, image: unknown): Promise<Decoded | null> {
  const found = (await new Promise<unknown>((resolve) => {
    if (typeof image !== 'string') resolve(image);
    else (image.startsWith('g_') ? page.commonObjs : page.objs).get(image, resolve);
  })) as Decoded | null;
  if (!found || found.bitmap) return found;
  const { width, height, data } = found;
  if (data?.length !== 4 * width * height) return null;
  const context = blankCanvas(width, height);
  context.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
  return { width, height, bitmap: context.canvas };
}

/** Draws the image alone, since a name printed over a portrait would give the answer away. */
async function cutOut(page: PDFPageProxy, box: Rect, bands: Placement[]): Promise<PagePicture> {
  const images = await Promise.all(bands.map(({ image }) => decoded(page, image)));
  const [image, band] = [images[0], bands[0]];
  // It still holds a place in the layout.
  if (!image || !band) return { ...box, look: '', blank: true, photo: null };
  const ownScale = image.width / Math.hypot(band.matrix.a, band.matrix.b);
  const scale = Math.min(ownScale, LONGEST_SIDE / Math.max(box.width, box.height));
  const context = blankCanvas(Math.round(box.width * scale), Math.round(box.height * scale));
  const { canvas } = context;
  const toCanvas = new DOMMatrix()
    .scale(canvas.width / box.width, canvas.height / box.height)
    .translate(-box.x, -box.y);
  bands.forEach(({ matrix }, at) => {
    const bitmap = images[at]?.bitmap;
    context.setTransform(toCanvas.multiply(matrix).translate(0, 1).scale(1, -1));
    if (bitmap) context.drawImage(bitmap, 0, 0, 1, 1);
  });

  const pixelsOf = (source: CanvasImageSource): Uint8ClampedArray => {
    const small = blankCanvas(THUMBNAIL_SIDE, THUMBNAIL_SIDE);
    small.drawImage(source, 0, 0, THUMBNAIL_SIDE, THUMBNAIL_SIDE);
    return small.getImageData(0, 0, THUMBNAIL_SIDE, THUMBNAIL_SIDE).data;
  };
  const shown = pixelsOf(canvas);
  // Compare by the source image, which varies less, unless only a small part of it is shown.
  const share = (box.width * box.height * ownScale ** 2) / (image.width * image.height);
  const likeness =
    image.bitmap && bands.length === 1 && share > 0.3 ? pixelsOf(image.bitmap) : shown;
  const blank = isBlank(shown);
  const area = { x: 0, y: 0, width: canvas.width, height: canvas.height };
  const photo = blank ? null : await encodePhoto(canvas, area);
  return { ...box, look: String(checksumOf(new Uint8Array(likeness.buffer))), blank, photo };
}

export async function picturesOn(page: PDFPageProxy, signal: AbortSignal): Promise<PagePicture[]> {
  const found = joinBands(await placementsOn(page)).filter(({ box }) => couldBePortrait(box));
  const pictures: PagePicture[] = [];
  for (const { box, bands } of found.length > MOST_PICTURES ? [] : found) {
    signal.throwIfAborted();
    pictures.push(await cutOut(page, box, bands));
  }
  return pictures;
}
