import type { ReactElement } from 'react';
import { CYAN, DARK_WOOD, GREEN, PAPER, PINK, RED, WOOD, YELLOW } from '@/shared/avatars/palette';
import { Stroke, oval, Patch, NeonStroke } from '@/shared/avatars/shapes';
import { repeatedPath, Positioned, boxPath, tiles, type Place } from './place';

const CLAY = '#d9744a';

const pot = (x: number, y: number): string =>
  `M${x - 11} ${y - 15}h22l-3 15h-16Z${boxPath(x - 13, y - 20, 26, 5)}`;

const sunflower = (x: number, y: number): ReactElement => (
  <Positioned x={x} y={y}>
    <NeonStroke d={`M0 0q5 30 0 ${100 - y}`} colour={GREEN} width={2.4} />
    <path d="M2 42q4-16 19-12q-4 15-19 12ZM1 52q-4-16-19-12q4 15 19 12Z" fill={GREEN} />
    <path
      d={repeatedPath(0, 6, Math.PI / 5, (turn) =>
        oval(Math.round(13 * Math.sin(turn)), Math.round(13 * Math.cos(turn)), 5.5),
      )}
      fill={YELLOW}
      strokeWidth={1.2}
    />
    <path d={oval(0, 0, 10.5)} fill={DARK_WOOD} />
    <Stroke d="M-6-2q2 2 4 0M2-2q2 2 4 0M-2 4q2 2 4 0" width={1.2} />
    <path d={pot(0, 120 - y)} fill={CLAY} />
  </Positioned>
);

const basket = (x: number): ReactElement => (
  <Positioned x={x}>
    <Stroke d="M-13 32L0 0L13 32" colour={PAPER} width={1} />
    <path
      d="M-15 33q-9 6-6 24q6-6 6-16ZM15 33q9 8 5 28q-6-8-6-20ZM-16 33q2-13 16-9q14-4 16 9Z"
      fill={GREEN}
    />
    <path
      d={oval(-8, 25, 3.6) + oval(1, 21, 3.6) + oval(9, 26, 3.6)}
      fill={PINK}
      strokeWidth={1.2}
    />
    <path d="M-16 33H16C16 52-16 52-16 33Z" fill={CLAY} />
  </Positioned>
);

export const GREENHOUSE: Place = {
  paint: '#3ec6ff38',
  floor: `${tiles('#52f7a010')}, linear-gradient(#52f7a010, #52f7a010)`,
  wall: (
    <>
      <Patch
        d={`M-400 120V92${repeatedPath(-400, 360, 50, (_, at) => `q25-${at % 2 ? 34 : 22} 50 0`)}V120Z`}
        fill={GREEN}
        opacity={0.3}
      />
      <Stroke
        d={repeatedPath(-380, 400, 130, (x) => `M${x} 66l14-16m-6 20 9-10`)}
        colour="#ffffff50"
        width={2}
      />
      <NeonStroke
        d={`${repeatedPath(-390, 390, 65, (x) => `M${x} 120V34q0-26 32.5-30q32.5 4 32.5 30`)}M-400 80H400`}
        colour={PAPER}
        width={1.8}
      />
      {basket(-292)}
      {basket(-97)}
      {basket(228)}
      {sunflower(-142, 46)}
      {sunflower(40, 28)}
      {sunflower(-345, 34)}
      {sunflower(290, 40)}
      {sunflower(335, 26)}
      <NeonStroke d="M-66 100v19M6 100v19M-262 100v19M-186 100v19" colour={DARK_WOOD} width={4} />
      <path d={boxPath(-74, 96, 88, 6) + boxPath(-270, 96, 92, 6)} fill={WOOD} />
      <NeonStroke d="M-52 76V46M-52 66h-10V54M-52 60h10V50" colour={GREEN} width={6} />
      <path d={oval(-52, 40, 3.6)} fill={PINK} strokeWidth={1.2} />
      <NeonStroke d="M-10 76q-8-12 0-20" colour={GREEN} width={2.4} />
      <path d="M-10 56C-30 52-22 28-4 34L-11 46L5 42C8 52 0 58-10 56Z" fill={RED} />
      <Stroke d="M-17 42h.1M-14 51h.1M-20 48h.1" colour={PAPER} width={2.6} />
      <path d={pot(-52, 96) + pot(-10, 96)} fill={CLAY} />
      <NeonStroke d="M-240 76c-16-4-16 16 0 14M-212 88l18-16" colour={CYAN} width={3} />
      <path d="M-240 70h28l2 26h-32ZM-199 68l8-3 3 9-5 3Z" fill={CYAN} />
    </>
  ),
  onDesks: (
    <>
      <path
        d="M87 82Q77 80 78 71Q86 72 87 82Q88 69 97 69Q97 79 87 82Z"
        fill={GREEN}
        strokeWidth={1.2}
      />
      <path d="M80 82H94L92 93H82Z" fill={CLAY} />
    </>
  ),
};
