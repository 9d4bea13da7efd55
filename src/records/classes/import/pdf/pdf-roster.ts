// The modern build needs Map.getOrInsertComputed and other features that few browsers have.
import {
  getDocument,
  GlobalWorkerOptions,
  VerbosityLevel,
  type PDFDocumentProxy,
  type PDFPageProxy,
} from 'pdfjs-dist/legacy/build/pdf.mjs';
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';
import jpeg2000Url from 'pdfjs-dist/wasm/openjpeg_nowasm_fallback.js?url';
import { MAX_PHOTO_PIXELS } from '@/records/classes/images';
import { config } from '@/shared/browser/config';
import { Refusal } from '@/shared/files/refusal';
import { pairPages } from './layout';
import type { Page, Text } from './page';
import { picturesOn, type PagePicture } from './pictures';

/** Set by the build. */
declare const CMAPS_FOLDER: string;

const MAX_PDF_BYTES = 100 * 2 ** 20;
const MAX_PDF_PAGES = 500;
/** Twice the people in the longest class list, which leaves room for logos and frames. */
const MOST_PICTURES = 4000;
/** The share of the font size that lies above the baseline. */
const ASCENT = 0.8;

interface PdfPerson {
  /** As printed, so perhaps `Family, Given`. Null for a picture that the user has to place. */
  name: string | null;
  /** Every line that goes with the picture, IDs and addresses too: for matching, not for editing. */
  caption: string[];
  /** A JPEG, already shrunk. */
  photo: ArrayBuffer | null;
}

type TextContent = Awaited<ReturnType<PDFPageProxy['getTextContent']>>;

async function textsOn(page: PDFPageProxy): Promise<Text[]> {
  const toPage = new DOMMatrix(page.getViewport({ scale: 1 }).transform);
  // getTextContent iterates over this stream in a way that Safari lacks.
  const reader = (page.streamTextContent() as ReadableStream<TextContent>).getReader();
  const texts: Text[] = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    for (const item of part.value.items) {
      if (!('str' in item)) continue;
      const { a, b, d, e, f } = toPage.multiply(new DOMMatrix(item.transform as number[]));
      // Slanted text is a watermark.
      if (a <= 0 || Math.abs(b) > 0.1 * a) continue;
      const [height, width] = [Math.abs(d), item.width * page.userUnit];
      const y = f - ASCENT * height;
      texts.push({ text: item.str, font: item.fontName, x: e, y, width, height });
    }
  }
  return texts;
}

async function readPages(
  pdf: PDFDocumentProxy,
  signal: AbortSignal,
  onPage: (done: number, total: number) => void,
): Promise<Page<PagePicture>[]> {
  if (pdf.numPages > MAX_PDF_PAGES) throw new Refusal('pdf-too-large');
  const pages: Page<PagePicture>[] = [];
  let pictureCount = 0;
  while (pages.length < pdf.numPages) {
    const page = await pdf.getPage(pages.length + 1);
    const { width, height } = page.getViewport({ scale: 1 });
    const [texts, pictures] = [await textsOn(page), await picturesOn(page, signal)];
    page.cleanup();
    pictureCount += pictures.length;
    if (pictureCount > MOST_PICTURES) throw new Refusal('too-many-people');
    signal.throwIfAborted();
    onPage(pages.push({ width, height, texts, pictures }), pdf.numPages);
  }
  return pages;
}

/** The people in a photo roster, in reading order. Rejects with a Refusal or the signal's reason. */
export async function readPdfRoster(
  file: Blob,
  signal: AbortSignal,
  onPage: (done: number, total: number) => void,
): Promise<PdfPerson[]> {
  if (file.size > MAX_PDF_BYTES) throw new Refusal('pdf-too-large');
  const data = await file.arrayBuffer().catch(() => {
    throw new Refusal('pdf-unreadable');
  });
  signal.throwIfAborted();
  GlobalWorkerOptions.workerSrc = workerUrl;
  const task = getDocument({
    data,
    isEvalSupported: false,
    useWasm: false,
    // pdf.js adds a fixed file name to this. The fragment lets the bundler's own name stand.
    wasmUrl: `${new URL(jpeg2000Url, location.href).href}#/`,
    cMapUrl: config.base + CMAPS_FOLDER,
    useWorkerFetch: false,
    disableFontFace: true,
    maxImageSize: MAX_PHOTO_PIXELS,
    verbosity: VerbosityLevel.ERRORS,
  });
  // Work that pdf.js has under way may never settle once it is stopped.
  let stop = (): void => undefined;
  const stopped = new Promise<Page<PagePicture>[]>((resolve) => (stop = () => resolve([])));
  signal.addEventListener('abort', stop);
  try {
    const reading = task.promise.then((pdf) => readPages(pdf, signal, onPage));
    const pages = await Promise.race([reading, stopped]);
    signal.throwIfAborted();
    const entries = pairPages(pages);
    if (entries.length === 0) throw new Refusal('no-names');
    return entries.map(({ name, caption, picture }) => ({
      name,
      caption,
      photo: picture?.photo ?? null,
    }));
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof Refusal) throw error;
    const locked = error instanceof Error && error.name === 'PasswordException';
    throw new Refusal(locked ? 'locked' : 'pdf-unreadable');
  } finally {
    signal.removeEventListener('abort', stop);
    task.destroy().catch(() => undefined);
  }
}
