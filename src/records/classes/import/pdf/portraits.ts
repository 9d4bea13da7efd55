import { median } from '@/engine/statistics';
import { bottom, near, overlapX, overlapY, type Rect } from './geometry';
import type { Page, Picture, PdfPage } from './page';

/** Icons are smaller, and banners and rules longer. */
export function couldBePortrait({ width, height }: Rect): boolean {
  return Math.min(width, height) >= 16 && width < 2 * height && height < 2.2 * width;
}

/** Leaves out backgrounds, frames, scans of whole pages and whatever is covered. */
export function portraitsOn<P extends Picture>({ pictures, width, height }: Page<P>): P[] {
  const area = (box: Rect): number => box.width * box.height;
  const covers = (a: Rect, b: Rect): boolean =>
    overlapX(a, b) > 0.9 * b.width && overlapY(a, b) > 0.9 * b.height;
  const shaped = pictures.filter((one) => couldBePortrait(one) && area(one) < 0.7 * width * height);
  const backs = shaped.filter((one, at) =>
    shaped
      .slice(at + 1)
      .some(
        (over) =>
          covers(one, over) && (area(over) > area(one) / 8 || area(one) > (width * height) / 8),
      ),
  );
  const fronts = shaped.filter((one) => !backs.includes(one));
  return fronts.filter((one) => !fronts.some((other) => other !== one && covers(other, one)));
}

/** The usual size of a roster's portraits, to tell other pictures from them. */
export type PhotoSize = Pick<Rect, 'width' | 'height'>;

export function usualPhotoSize(pictures: Rect[]): PhotoSize {
  return {
    width: median(pictures.map(({ width }) => width)),
    height: median(pictures.map(({ height }) => height)),
  };
}

/** Photos of different shapes are scaled to one width or to one height. */
export function isPhotoSized(box: Rect, { width, height }: PhotoSize, share: number): boolean {
  return near(box.width, width, share) || near(box.height, height, share);
}

/** Whether a picture heads the page like a logo: of a size of its own, or level with the title. */
export function isInHeader(
  picture: Rect,
  sheet: PdfPage,
  photoSize: PhotoSize,
  nameSize: number,
): boolean {
  const portraits = sheet.pictures.filter(
    (one) => one !== picture && isPhotoSized(one, photoSize, 0.12),
  );
  if (portraits.some((other) => other.y < bottom(picture))) return false;
  if (!isPhotoSized(picture, photoSize, 0.03) && bottom(picture) < sheet.height / 4) return true;
  // Anything shorter is the initials of a neighbour with no picture.
  const titles = sheet.lines.filter(
    ({ height, text }) => height > 1.15 * nameSize && text.length > 4,
  );
  return titles.some((title) => overlapY(title, picture) > 0);
}
