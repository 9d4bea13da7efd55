import type { ReactElement } from 'react';
import {
  DARK_WOOD,
  ORANGE,
  PAPER,
  PINK,
  RED,
  VIOLET,
  WOOD,
  YELLOW,
} from '@/shared/avatars/palette';
import { Stroke, oval, Patch, Pieces, NeonStroke } from '@/shared/avatars/shapes';
import { SHADES } from '@/shared/avatars/wardrobe';
import { repeatedPath, Positioned, boxPath, Bunting, SKY, type Place } from './place';

const tree = (x: number): ReactElement => (
  <Positioned x={x}>
    <NeonStroke d="M0 119V70" colour={DARK_WOOD} width={8} />
    <path
      d="M-24 82a17 17 0 0 1-6-32a20 20 0 0 1 30-16a20 20 0 0 1 30 16a17 17 0 0 1-6 32Z"
      fill="#1f9460"
    />
    <path
      d={oval(-16, 62, 3.4) + oval(6, 50, 3.4) + oval(18, 68, 3.4)}
      fill={RED}
      strokeWidth={1.2}
    />
  </Positioned>
);

/** The school field on the last day, where the sun shines in every theme. */
export const FIELD: Place = {
  paint: SKY,
  floor: 'repeating-linear-gradient(#3bb977 0 12.5%, #35ac6e 0 25%)',
  wall: (
    <>
      <Stroke
        d={repeatedPath(
          0,
          6,
          Math.PI / 5,
          (turn) =>
            `M${-100 + 23 * Math.sin(turn)} ${46 + 23 * Math.cos(turn)}l${7 * Math.sin(turn)} ${7 * Math.cos(turn)}`,
        )}
        colour={ORANGE}
        width={3}
      />
      <path d={oval(-100, 46, 18)} fill={YELLOW} />
      <Positioned x={-100} y={42} scale={0.68}>
        <Pieces of={SHADES.sunglasses} />
        <Stroke d="M-8 14q8 7 16 0" width={2.4} />
      </Positioned>
      <Patch d="M-400 120V98Q-280 72-160 98T90 96T400 90V120Z" fill="#7fd6a4" />
      <path d={boxPath(-52, 68, 96, 44)} fill="#d9744a" />
      <path d="M-58 68L-44 52H-16V40L-4 28L8 40V52H36L50 68Z" fill={VIOLET} />
      <path d={oval(-4, 47, 6.5)} fill={PAPER} strokeWidth={1.2} />
      <Stroke d="M-4 43v4h4" width={1.2} />
      <path
        d={[-44, -28, 10, 26].map((x) => boxPath(x, 76, 10, 14)).join('')}
        fill={YELLOW}
        strokeWidth={1.2}
      />
      <path d="M-12 112V92a8 8 0 0 1 16 0V112Z" fill={DARK_WOOD} />
      <Patch d={boxPath(-400, 110, 800, 10)} fill="#3bb977" />
      {tree(-200)}
      {tree(-330)}
      {tree(250)}
      <Bunting />
    </>
  ),
  onDesks: (
    <>
      <path d="M82 79H94L88 94Z" fill={WOOD} />
      <path d="M81 80C76 66 100 66 95 80Z" fill={PINK} />
    </>
  ),
};
