/** The package's image routines. Its pose code, which is under the LGPL, is in other files. */
declare module 'js-aruco2/src/cv.js' {
  interface Point {
    x: number;
    y: number;
  }

  interface Image {
    width: number;
    height: number;
    data: Uint8Array | Uint8ClampedArray;
  }

  const library: {
    CV: {
      grayscale(rgba: Image, grey: Image): Image;
      /** `scratch` is a pixel larger than the image on each side. */
      findContours(marked: Image, scratch: Int32Array): Point[][];
      approxPolyDP(contour: Point[], tolerance: number): Point[];
      isContourConvex(polygon: Point[]): boolean;
      /** The 3 × 3 matrix that takes a square of this size to the corners. */
      getPerspectiveTransform(
        corners: Point[],
        size: number,
      ): [number, number, number, number, number, number, number, number, number];
    };
  };
  export = library;
}
