/** A made-up camera that films flat things. Lengths are in metres; x is right, y down and z away. */
import { randomBelow } from '../../../src/engine/random';
import type { Grey } from '../../../src/shared/answer-cards/detector/geometry';

/** From side to side, in radians. Laptops have 60 to 70 degrees, and the widest makes cards smallest. */
export const FIELD_OF_VIEW = (70 * Math.PI) / 180;

export type Between = (least: number, most: number) => number;

export function chanceFrom(seed: number): Between {
  return (least, most) => {
    const [drawn, next] = randomBelow(2 ** 30, seed);
    seed = next;
    return least + (drawn / 2 ** 30) * (most - least);
  };
}

type Vector = [x: number, y: number, z: number];

export interface Flat {
  centre: Vector;
  /** Radians: about the upright, about the level, and clockwise in its own plane. */
  turned: [yaw: number, pitch: number, roll: number];
  /** How far it goes from its centre. */
  reach: number;
  /** The light that comes from a point of it, from 0 to 1. Null where there is nothing. */
  lightAt: (u: number, v: number) => number | null;
  /** Half the side of the square that must show for it to be in plain sight. */
  marker?: number;
}

const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

function axesOf({ turned: [yaw, pitch, roll] }: Flat): [Vector, Vector, Vector] {
  const spin = (a: number, b: number, by: number): [number, number] => [
    a * Math.cos(by) - b * Math.sin(by),
    a * Math.sin(by) + b * Math.cos(by),
  ];
  function turn(u: number, v: number, w: number): Vector {
    const [rolledX, rolledY] = spin(u, v, roll);
    const [y, pitchedZ] = spin(rolledY, w, pitch);
    const [z, x] = spin(pitchedZ, rolledX, yaw);
    return [x, y, z];
  }
  return [turn(1, 0, 0), turn(0, 1, 0), turn(0, 0, 1)];
}

export interface Film {
  /** Those whose marker is all in the picture, with nothing else in front of any of it. */
  inPlainSight: Set<Flat>;
  /** Each is shaken by a part of a pixel, and has noise of its own. */
  nextFrame: () => Grey;
}

export function film(flats: Flat[], height: number, between: Between): Film {
  const width = (height * 16) / 9;
  const focus = width / 2 / Math.tan(FIELD_OF_VIEW / 2);
  const light = new Float32Array(width * height).fill(between(0.1, 0.6));
  const nearest = new Uint16Array(width * height);

  /** With four rays a pixel. Gives the pixels of its marker. */
  function paint(flat: Flat, id: number): number[] {
    const [across, down, normal] = axesOf(flat);
    const { centre, reach, marker = 0 } = flat;
    const [depth, centreU, centreV] = [dot(centre, normal), dot(centre, across), dot(centre, down)];
    const span = (axis: 0 | 1, size: number): [number, number] => {
      const ends = [-reach, reach].flatMap((u) =>
        [-reach, reach].map((v) => {
          const at = (of: 0 | 1 | 2): number => centre[of] + u * across[of] + v * down[of];
          return Math.round(size / 2 + (focus * at(axis)) / at(2));
        }),
      );
      return [Math.max(0, Math.min(...ends)), Math.min(size - 1, Math.max(...ends))];
    };
    const [[left, right], [top, bottom]] = [span(0, width), span(1, height)];
    const pixels: number[] = [];
    const ray: Vector = [0, 0, focus];
    for (let y = top; y <= bottom; y++)
      for (let x = left; x <= right; x++)
        for (let part = 0, at = y * width + x, behind = light[at] ?? 0; part < 4; part++) {
          ray[0] = x - width / 2 + (part & 1) / 2;
          ray[1] = y - height / 2 + (part >> 1) / 2;
          const far = depth / dot(ray, normal);
          const u = far * dot(ray, across) - centreU;
          const v = far * dot(ray, down) - centreV;
          const seen = flat.lightAt(u, v);
          if (seen === null) continue;
          light[at] = (light[at] ?? 0) + (seen - behind) / 4;
          nearest[at] = id;
          if (Math.abs(u) < marker && Math.abs(v) < marker) pixels.push(at);
        }
    return pixels;
  }

  const farFirst = [...flats].sort((a, b) => dot(b.centre, b.centre) - dot(a.centre, a.centre));
  const markers = farFirst.map((flat, at) => paint(flat, at + 1));
  const isInside = (at: number): boolean =>
    at > width && at < width * (height - 1) && (at + 1) % width > 1;
  const inPlainSight = farFirst.filter((_, index) => {
    const pixels = markers[index] ?? [];
    return pixels.length > 0 && pixels.every((at) => nearest[at] === index + 1 && isInside(at));
  });

  const blur = between(0.6, 1.3);
  const picture = blurred(blurred(light, 1, blur), width, blur).map((one) => 255 * Math.sqrt(one));
  const grain = between(2, 8);
  const noise = Float32Array.from(
    { length: 2 ** 16 },
    () => grain * (between(-1, 1) + between(-1, 1) + between(-1, 1)),
  );

  return {
    inPlainSight: new Set(inPlainSight),
    nextFrame: () => ({ width, height, data: shaken(picture, width, noise, between) }),
  };
}

function shaken(
  picture: Float32Array,
  width: number,
  noise: Float32Array,
  between: Between,
): Uint8ClampedArray {
  const data = new Uint8ClampedArray(picture.length);
  const [dx, dy, from] = [between(0, 1), between(0, 1), between(0, noise.length) | 0];
  for (let at = 0, end = data.length - width - 1; at < end; at++) {
    const above = (picture[at] ?? 0) * (1 - dx) + (picture[at + 1] ?? 0) * dx;
    const below = (picture[at + width] ?? 0) * (1 - dx) + (picture[at + width + 1] ?? 0) * dx;
    data[at] = above * (1 - dy) + below * dy + (noise[(from + at) & 0xffff] ?? 0);
  }
  return data;
}

/** A Gaussian blur along rows, with a stride of 1, or along columns. */
function blurred(light: Float32Array, stride: number, sigma: number): Float32Array {
  const bell = [-3, -2, -1, 0, 1, 2, 3].map((away) => Math.exp(-((away / sigma) ** 2) / 2));
  const total = bell.reduce((sum, weight) => sum + weight);
  const result = new Float32Array(light.length);
  for (const [tap, weight] of bell.entries()) {
    const shift = (tap - 3) * stride;
    const end = light.length - Math.max(shift, 0);
    for (let at = Math.max(-shift, 0); at < end; at++)
      result[at] = (result[at] ?? 0) + ((light[at + shift] ?? 0) * weight) / total;
  }
  return result;
}
