import aruco from 'js-aruco2/src/cv.js';
import { pixelsOf } from '../pixels';
import { cardFinder } from './find-cards';

const findCards = cardFinder();
let canvas: OffscreenCanvas | undefined;

function unpacked(frame: ImageBitmap): ImageData {
  canvas ??= new OffscreenCanvas(frame.width, frame.height);
  const pixels = pixelsOf(frame, frame, canvas);
  frame.close();
  return pixels;
}

/** A frame comes in, and only the cards in it go out. */
self.onmessage = ({ data: frame }: MessageEvent<ImageBitmap | ImageData>): void => {
  const pixels = 'data' in frame ? frame : unpacked(frame);
  const { width, height } = pixels;
  const grey = { width, height, data: new Uint8Array(width * height) };
  self.postMessage(findCards(aruco.CV.grayscale(pixels, grey)));
};
