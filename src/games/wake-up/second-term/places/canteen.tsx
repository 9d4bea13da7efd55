import type { ReactElement } from 'react';
import { CYAN, GREEN, PAPER, PINK, RED, RIM, WOOD } from '@/shared/avatars/palette';
import { Stroke, oval, NeonStroke } from '@/shared/avatars/shapes';
import { repeatedPath, Positioned, boxPath, ColourfulRow, STEEL, tiles, type Place } from './place';

const pot = (x: number): ReactElement => (
  <Positioned x={x}>
    <Stroke d="M10 57c-5-6 5-8 0-15M22 57c-5-6 5-8 0-15" colour={RIM} width={2} />
    <path d="M0 65H32V84H0ZM-3 61H35v4H-3Z" fill={STEEL} />
  </Positioned>
);

const stripe = (x: number): string => `M${x} 0h22v22a11 9 0 0 1-22 0Z`;

export const CANTEEN: Place = {
  paint: '#ffa64d20',
  floor: tiles('#ff708818'),
  wall: (
    <>
      <Stroke
        d={
          repeatedPath(-390, 400, 22, (x) => `M${x} 0V84`) +
          repeatedPath(18, 84, 22, (y) => `M-400 ${y}H400`)
        }
        colour="#ffa64d30"
        width={1}
      />
      <path d={repeatedPath(-264, 240, 44, stripe)} fill={RED} />
      <path d={repeatedPath(-242, 240, 44, stripe)} fill={PAPER} />
      {pot(-150)}
      {pot(205)}
      <path d={oval(-92, 66, 8) + oval(-70, 66, 8)} fill={RED} />
      <path d={oval(-81, 62, 8)} fill={GREEN} />
      <path d="M-104 68H-58Q-60 84-74 84H-88Q-102 84-104 68Z" fill={CYAN} />
      <path d="M-42 80Q-42 58-35 56q0-9 13-9t13 9Q-2 58-2 80Z" fill={PINK} />
      <Stroke d="M-32 60q-2 8-2 16M-22 58V76M-12 60q2 8 2 16" colour="#ffffff90" />
      <path d={oval(-22, 44, 3.4)} fill={RED} strokeWidth={1.2} />
      <path d="M-49 80H5l-4 4H-45ZM12 80H66l-4 4H16Z" fill={PAPER} />
      <path d="M20 72H58v3q0 5-6 5H26q-6 0-6-5ZM20 66C20 48 58 48 58 66Z" fill={WOOD} />
      <NeonStroke d="M20 72H58" colour="#7a4220" width={3} />
      <NeonStroke d="M19 67q3 4 7 0t6.5 0t6.5 0t6.5 0t7 0" colour={GREEN} width={2} />
      <ColourfulRow from={60} to={80} step={4} shape={(y) => boxPath(-235, y, 52, 4)} />
      <path d={boxPath(-270, 90, 540, 30)} fill="#2c8f9e" />
      <Stroke d={repeatedPath(-250, 250, 25, (x) => `M${x} 96v18`)} colour="#ffffff40" width={3} />
      <path d={boxPath(-276, 84, 552, 7)} fill={STEEL} />
      <path d={boxPath(-378, 20, 76, 70)} fill="#123a31" stroke={WOOD} strokeWidth={4} />
      <Stroke
        d="M-358 34h36M-366 50h32m10 0h9M-366 63h24m18 0h9M-366 76h34m8 0h9"
        colour="#fbfbf0"
        width={2}
      />
      <path d={oval(336, 50, 27)} fill={PAPER} />
      <Stroke d="M326 64V36m-4 0v9h8v-9M345 64V36q8 8 0 17" width={2.2} />
    </>
  ),
  onDesks: (
    <>
      <path d="M87 81C76 76 77 94 87 92C97 94 98 76 87 81Z" fill={RED} />
      <path d="M87 80q0-7 7-6q-1 6-7 6Z" fill={GREEN} strokeWidth={1.2} />
    </>
  ),
};
