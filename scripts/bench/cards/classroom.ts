/** A made-up class that holds up its cards, and what the card reader makes of it. */
import { encode } from 'uqr';
import { shuffle } from '../../../src/engine/random';
import { agree, NOTHING_SEEN } from '../../../src/shared/answer-cards/agreement';
import { cardFinder } from '../../../src/shared/answer-cards/detector/find-cards';
import type { Grey } from '../../../src/shared/answer-cards/detector/geometry';
import { CELLS, MARGIN, MAX_CARDS } from '../../../src/shared/answer-cards/markers';
import { chanceFrom, FIELD_OF_VIEW, film, type Between, type Film, type Flat } from './film';

const DEGREE = Math.PI / 180;

/** On A4, in metres: a card's drawing, the least paper round it, and the part that may be left unfolded. */
const SIZES = {
  1: { drawing: 0.186, edge: 0.012, flap: 0.087 },
  2: { drawing: 0.104, edge: 0.015, flap: 0 },
};

export interface Scene {
  seed: number;
  /** The drawing of each card, from card 1. */
  drawings: Grey[];
  /** Pictures of text, to hang among the chessboards and QR codes. */
  texts?: Grey[];
  pupils?: number;
  posters?: number;
  metres?: [least: number, most: number];
  perSheet?: 1 | 2;
  lines?: 720 | 1080;
  /** How every card is held, if in a way that must not count. */
  fault?: 'half-way' | 'half-hidden' | 'mirrored';
}

/** From 0 for ink to 1 for paper, at a point within half a unit of its centre. */
function shadeOf({ width, height, data }: Grey, u: number, v: number): number {
  if (Math.abs(u) >= 0.5 || Math.abs(v) >= 0.5) return 1;
  return (data[Math.floor((v + 0.5) * height) * width + Math.floor((u + 0.5) * width)] ?? 0) / 255;
}

/** Dim or bright, brighter to one side, and one time in four with a shadow's edge across it. */
function lighting(size: number, between: Between): (u: number, v: number) => number {
  const [level, slope, way] = [between(0.25, 1), between(0, 0.5), between(0, 360) * DEGREE];
  const [shadow, edge] = [between(0, 4) < 1 ? 0.6 : 1, between(-0.4, 0.4)];
  const [x, y] = [Math.cos(way) / size, Math.sin(way) / size];
  return (u, v) => level * (1 + slope * (u * x + v * y)) * (u * y - v * x > edge ? shadow : 1);
}

/** One to four fingers, which reach up to 35 mm over an edge, and the hand beyond it. */
function hand(side: number, half: number, between: Between): (u: number, v: number) => boolean {
  const [x, y] = [Math.cos(side * 90 * DEGREE), Math.sin(side * 90 * DEGREE)];
  const [place, tip] = [between(-0.8, 0.8) * half, half - between(0.01, 0.035)];
  const breadth = Math.ceil(between(0, 4)) * 0.007;
  return (u, v) => {
    const out = u * x + v * y;
    const aside = Math.abs(u * y - v * x - place);
    return out > tip && out < half + 0.06 && aside < (out > half ? 0.035 : breadth);
  };
}

function heldCard(
  scene: Scene,
  drawing: Grey,
  choice: number,
  centre: Flat['centre'],
  skin: number,
  between: Between,
): Flat {
  const { drawing: size, edge, flap } = SIZES[scene.perSheet ?? 1];
  const half = size / 2 + edge;
  const foot = half + (between(0, 2) < 1 ? flap : 0);
  const [lit, ink] = [lighting(size, between), between(0.04, 0.12)];
  const side = Math.floor(between(0, 4));
  const hands = [side, side + (between(0, 4) < 3 ? 2 : 1)].map((one) => hand(one, half, between));
  const lean = scene.fault === 'half-way' ? between(40, 50) : between(-20, 20);
  const [cover, coverWay] = [between(0.05, 0.85), between(0, 360) * DEGREE];
  return {
    centre,
    turned: [
      Math.atan2(centre[0], centre[2]) + between(-30, 30) * DEGREE,
      between(-25, 25) * DEGREE,
      (lean - 90 * choice) * DEGREE,
    ],
    reach: Math.max(foot, half + 0.06),
    marker: ((size / 2) * CELLS) / (CELLS + 2 * MARGIN),
    lightAt(u, v) {
      if (hands.some((covers) => covers(u, v))) return skin * lit(u, v);
      if (Math.abs(u) > half || v < -half || v > foot) return null;
      if (scene.fault === 'half-hidden' && u * Math.cos(coverWay) + v * Math.sin(coverWay) > 0)
        return cover * lit(u, v);
      const shade = shadeOf(drawing, (scene.fault === 'mirrored' ? -u : u) / size, v / size);
      return (ink + (0.85 - ink) * shade) * lit(u, v);
    },
  };
}

/** A head level with the camera, over a top that may be striped. */
function body([x, , z]: Flat['centre'], skin: number, between: Between): Flat {
  const [level, hair, top] = [between(0.25, 1), between(0.02, 0.3), between(0.03, 0.8)];
  const stripe = between(0, 3) < 1 ? between(0.03, 0.8) : top;
  const behind = 1 + 0.3 / Math.hypot(x, z);
  return {
    centre: [x * behind, between(0.15, 0.3), z * behind],
    turned: [0, 0, 0],
    reach: 0.3,
    lightAt(u, v) {
      if ((u / 0.08) ** 2 + ((v + 0.2) / 0.1) ** 2 < 1) return level * (v < -0.23 ? hair : skin);
      if (v < -0.1 || Math.abs(u) > 0.18) return null;
      return level * (Math.floor(v / 0.04) % 2 ? top : stripe);
    },
  };
}

function pictureOf(rows: boolean[][]): Grey {
  const data = Uint8Array.from(rows.flat(), (isInk) => (isInk ? 0 : 255));
  return { width: rows.length, height: rows.length, data };
}

/** A chessboard, with or without a black frame; a QR code; or some text. */
function poster({ texts = [] }: Scene, centre: Flat['centre'], between: Between): Flat {
  const squares = [...Array(Math.floor(between(4, 11))).keys()];
  const frame = between(0, 2) < 1 ? [0, squares.length - 1] : [];
  const pictures = [
    pictureOf(
      squares.map((y) =>
        squares.map((x) => (x + y) % 2 === 0 || frame.includes(x) || frame.includes(y)),
      ),
    ),
    pictureOf(encode(String(between(0, 1)).repeat(between(1, 4)), { border: 0 }).data),
    texts[Math.floor(between(0, texts.length))],
  ].filter((one) => one !== undefined);
  const picture = pictures[Math.floor(between(0, pictures.length))] as Grey;
  const size = between(0.15, 0.6);
  const [lit, reach] = [lighting(size, between), size * 0.6];
  return {
    centre,
    turned: [between(-30, 30) * DEGREE, 0, between(-20, 20) * DEGREE],
    reach,
    lightAt: (u, v) =>
      Math.max(Math.abs(u), Math.abs(v)) > reach
        ? null
        : (0.06 + 0.8 * shadeOf(picture, u / size, v / size)) * lit(u, v),
  };
}

interface Classroom extends Pick<Film, 'nextFrame'> {
  held: Map<number, { choice: number; isInPlainSight: boolean }>;
}

function classroom(scene: Scene): Classroom {
  const { seed, drawings, pupils = 30, posters = 10, metres = [2, 7], lines = 720 } = scene;
  const between = chanceFrom(seed);
  function place(distance: number, height: number): Flat['centre'] {
    const bearing = (between(-0.92, 0.92) * FIELD_OF_VIEW) / 2;
    return [distance * Math.sin(bearing), -height, distance * Math.cos(bearing)];
  }

  const [numbers] = shuffle(
    Array.from({ length: MAX_CARDS }, (_, at) => at + 1),
    seed,
  );
  const holders = numbers.slice(0, pupils).map((card) => {
    const centre = place(between(...metres), between(0, 0.6));
    const [choice, skin] = [Math.floor(between(0, 4)), between(0.08, 0.55)];
    const flat = heldCard(scene, drawings[card - 1] as Grey, choice, centre, skin, between);
    return { card, choice, flat, pupil: body(centre, skin, between) };
  });
  // With no class in the way, they hang as near as cards would.
  const wall = (): number => (pupils > 0 ? metres[1] + 1 : between(...metres));
  const hung = Array.from({ length: posters }, () =>
    poster(scene, place(wall(), between(-0.7, 1.5)), between),
  );

  const { inPlainSight, nextFrame } = film(
    [...hung, ...holders.flatMap(({ flat, pupil }) => [flat, pupil])],
    lines,
    between,
  );
  const held = holders.map(
    ({ card, choice, flat }) => [card, { choice, isInPlainSight: inPlainSight.has(flat) }] as const,
  );
  return { held: new Map(held), nextFrame };
}

export interface Outcome {
  inPlainSight: number;
  /** For each card in plain sight that was read rightly, how many frames that took. */
  readAfter: number[];
  /** Every answer that was given, and those of them that nobody held up. All 60 cards count. */
  answers: number;
  wrong: number;
  /** For each frame. */
  cpuMs: number[];
}

/**
 * Classes of one seed after another. With `untilRead` each stops once all its cards in plain sight
 * are read, which would hide a later mistake.
 */
export function readClasses(
  scene: Scene,
  classes: number,
  frames: number,
  { untilRead = false } = {},
): Outcome {
  const outcome: Outcome = { inPlainSight: 0, readAfter: [], answers: 0, wrong: 0, cpuMs: [] };
  for (let seed = scene.seed; seed < scene.seed + classes; seed++) {
    const { held, nextFrame } = classroom({ ...scene, seed });
    const unread = new Set([...held.keys()].filter((card) => held.get(card)?.isInPlainSight));
    const findCards = cardFinder();
    let agreement = NOTHING_SEEN;
    outcome.inPlainSight += unread.size;

    while (agreement.frame < frames && !(untilRead && unread.size === 0)) {
      const frame = nextFrame();
      const before = process.cpuUsage();
      const [after, readings] = agree(agreement, findCards(frame));
      const { user, system } = process.cpuUsage(before);
      outcome.cpuMs.push((user + system) / 1000);
      outcome.answers += readings.length;
      agreement = after;
      for (const { card, choice } of readings)
        if (held.get(card)?.choice !== choice) outcome.wrong++;
        else if (unread.delete(card)) outcome.readAfter.push(agreement.frame);
    }
  }
  return outcome;
}
