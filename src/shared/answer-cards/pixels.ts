export function pixelsOf(
  picture: CanvasImageSource,
  { width, height }: { width: number; height: number },
  canvas: HTMLCanvasElement | OffscreenCanvas,
): ImageData {
  Object.assign(canvas, { width, height });
  const context = (canvas as HTMLCanvasElement).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('No canvas to read a frame on');
  context.drawImage(picture, 0, 0);
  return context.getImageData(0, 0, width, height);
}
