import type { ReactElement } from 'react';
import {
  DARK_WOOD,
  GREEN,
  ORANGE,
  PAPER,
  RED,
  VIOLET,
  WOOD,
  YELLOW,
} from '@/shared/avatars/palette';
import { Stroke, Patch, sparkle, NeonStroke } from '@/shared/avatars/shapes';
import { repeatedPath, Positioned, boxPath, ColourfulRow, type Place } from './place';

/** The same few sizes in an order that takes long to repeat, with a gap now and then. */
const bookOn =
  (shelf: number) =>
  (x: number, index: number): string => {
    const height = 17 + ((index * 7 + shelf) % 9);
    return (index * 5 + shelf) % 13 === 0 ? '' : boxPath(x, shelf - height, 9, height);
  };

const shelves = (x: number, width: number): ReactElement => (
  <Positioned x={x}>
    <path d={boxPath(0, 6, width, 114)} fill={WOOD} />
    <path d={repeatedPath(11, 85, 36, (y) => boxPath(5, y, width - 10, 31))} fill="#54301f" />
    {[42, 78, 114].map((shelf) => (
      <ColourfulRow
        key={shelf}
        from={7 + (shelf % 5) * 2}
        to={width - 16}
        step={9}
        shape={bookOn(shelf)}
      />
    ))}
  </Positioned>
);

export const LIBRARY: Place = {
  paint: '#b592ff20',
  floor: `radial-gradient(#ffe14d22 0.125rem, transparent 0) 50% 0 / 1.5rem 1.5rem, linear-gradient(#c4157f1c, #c4157f1c)`,
  wall: (
    <>
      {shelves(-390, 140)}
      {shelves(-190, 140)}
      {shelves(180, 200)}
      <NeonStroke
        d={`M-232 4L-250 119M-206 4L-224 119${repeatedPath(18, 108, 18, (y) => `M${-232 - y * 0.15} ${y}h26`)}`}
        colour={DARK_WOOD}
        width={2.6}
      />
      <path d="M-22 66V32C-22 2 50 2 50 32V66Z" fill="#232a7a" stroke={WOOD} strokeWidth={4} />
      <Patch d="M22 22a12 12 0 1 0 9 19a10 10 0 0 1-9-19Z" fill="#fff0a8" />
      <Patch d={sparkle(-6, 34, 5) + sparkle(2, 53, 3) + sparkle(38, 54, 3.5)} fill={PAPER} />
      <NeonStroke d="M-32 100v19M58 100v19" colour={DARK_WOOD} width={5} />
      <path d={boxPath(-40, 95, 106, 7)} fill={WOOD} />
      <Patch d="M-31 75H-7L1 95H-39Z" fill={YELLOW} opacity={0.3} />
      <NeonStroke d="M-19 74V93m-7 0h14" colour={YELLOW} width={2} />
      <path d="M-34 76q0-13 15-13t15 13Z" fill={GREEN} />
      <path d={boxPath(10, 88, 46, 7)} fill={RED} />
      <path d="M20 88C18 68 54 68 54 84q5 4-2 4Z" fill={ORANGE} />
      <path d="M10 80V68l6 4h7l6-4v12C29 91 10 91 10 80Z" fill={ORANGE} />
      <Stroke d="M13 79q2 2 4 0M22 79q2 2 4 0M37 75v5M44 76v5" width={1.2} />
    </>
  ),
  onDesks: (
    <>
      <path d={boxPath(77, 87, 20, 6)} fill={VIOLET} strokeWidth={1.2} />
      <path d={boxPath(80, 81, 18, 6)} fill={GREEN} strokeWidth={1.2} />
      <path d={boxPath(78, 76, 17, 5)} fill={RED} strokeWidth={1.2} />
    </>
  ),
};
