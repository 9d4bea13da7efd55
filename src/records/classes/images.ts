import { imageMeta } from 'image-meta';
import { MAX_PICTURE_BYTES } from '@/protocol/boxes';
import { kindOfFile } from '@/shared/files/file-kind';
import { Refusal } from '@/shared/files/refusal';
import { fitCanvas, withoutOrientation } from './orientation';

export const MAX_PHOTO_BYTES = 30 * 2 ** 20;
export const MAX_PHOTO_PIXELS = 100e6;
/** Sharp on a projector, and about 40 kB. */
const LONGEST_SIDE = 640;
/** The first of these that brings a photo within its bytes, or else the last. */
const QUALITIES = [0.8, 0.65, 0.5];
const PHOTO_BYTES = 75_000;
/** The labels of a diagram need more than a face does. */
const PICTURE_SIDE = 1024;
/** A camera's thumbnail and colour profile can come before the size. */
const HEADER_BYTES = 2 ** 20;

interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A square in a picture. `x` and `y` run from 0 to 1 across the room that it has to move in. */
export interface Crop {
  zoom: number;
  x: number;
  y: number;
}

/** Read from the header, because decoding is what a huge picture makes dangerous. */
async function headerOf(file: Blob): Promise<{ pixels: number; orientation: number }> {
  for (const part of [file.slice(0, HEADER_BYTES), file]) {
    try {
      const {
        width = 0,
        height = 0,
        orientation = 1,
      } = imageMeta(new Uint8Array(await part.arrayBuffer()));
      return { pixels: width * height, orientation };
    } catch {
      // The size is further in, or this is no picture.
    }
  }
  throw new Refusal('not-a-picture');
}

/** A small, upright JPEG of the picture with none of its metadata. Throws a Refusal. */
export async function shrinkPhoto(
  file: Blob,
  longestSide = LONGEST_SIDE,
  mostBytes?: number,
): Promise<ArrayBuffer> {
  if (file.size > MAX_PHOTO_BYTES) throw new Refusal('photo-too-large');
  const heic = (await kindOfFile(file)) === 'heic';
  const { pixels, orientation } = heic ? { pixels: 0, orientation: 1 } : await headerOf(file);
  if (pixels > MAX_PHOTO_PIXELS) throw new Refusal('photo-too-many-pixels');
  const unturned = orientation > 1 ? await withoutOrientation(file) : file;
  const bitmap = await createImageBitmap(unturned).catch(() => {
    throw new Refusal(heic ? 'heic' : 'not-a-picture');
  });
  try {
    return await encodePhoto(
      bitmap,
      { x: 0, y: 0, width: bitmap.width, height: bitmap.height },
      longestSide,
      orientation,
      mostBytes,
    );
  } finally {
    bitmap.close();
  }
}

/** The picture of an entry, as large as fits in one request to the server. */
export async function shrinkPicture(file: Blob, side = PICTURE_SIDE): Promise<ArrayBuffer> {
  const bytes = await shrinkPhoto(file, side, MAX_PICTURE_BYTES);
  return bytes.byteLength <= MAX_PICTURE_BYTES ? bytes : shrinkPicture(file, side * 0.75);
}

export async function encodePhoto(
  source: CanvasImageSource,
  area: Area,
  longestSide = LONGEST_SIDE,
  orientation = 1,
  mostBytes = longestSide > LONGEST_SIDE ? Infinity : PHOTO_BYTES,
): Promise<ArrayBuffer> {
  const { x, y, width, height } = area;
  const scale = Math.min(1, longestSide / Math.max(width, height));
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d', { alpha: false, willReadFrequently: true });
  if (!context) throw new Refusal('not-a-picture');
  const size = [Math.ceil(width * scale), Math.ceil(height * scale)] as const;
  fitCanvas(context, ...size, orientation);
  // JPEG has no transparency, and would turn it black.
  context.fillStyle = 'white';
  context.fillRect(0, 0, ...size);
  context.imageSmoothingQuality = 'medium';
  context.drawImage(source, x, y, width, height, 0, 0, ...size);
  let jpeg: Blob | null = null;
  for (const quality of QUALITIES) {
    jpeg = await new Promise<Blob | null>((done) => canvas.toBlob(done, 'image/jpeg', quality));
    if (!jpeg || jpeg.size <= mostBytes) break;
  }
  if (!jpeg) throw new Refusal('not-a-picture');
  return jpeg.arrayBuffer();
}

export async function cropPhoto(address: string, { zoom, x, y }: Crop): Promise<ArrayBuffer> {
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  const { naturalWidth: width, naturalHeight: height } = image;
  const side = Math.min(width, height) / zoom;
  return encodePhoto(image, {
    x: (width - side) * x,
    y: (height - side) * y,
    width: side,
    height: side,
  });
}
