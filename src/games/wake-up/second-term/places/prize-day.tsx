import type { ReactElement } from 'react';
import { CYAN, DARK_WOOD, ORANGE, PAPER, RIM, YELLOW } from '@/shared/avatars/palette';
import { Stroke, oval, Patch, sparkle, NeonStroke } from '@/shared/avatars/shapes';
import { DRUM } from '../tool-art';
import { repeatedPath, Positioned, boxPath, ColourfulRow, planks, type Place } from './place';

const VELVET = '#c92a58';

/** 40 by 40. */
export const TROPHY = (
  <>
    <NeonStroke d="M10 7H4q0 11 9 12M30 7h6q0 11-9 12" colour={YELLOW} width={1.6} />
    <path d="M10 3H30Q31 22 22 25v5h4v3H14V30h4V25Q9 22 10 3Z" fill={YELLOW} />
    <Patch d={sparkle(20, 12, 6)} fill={PAPER} />
    <path d={boxPath(11, 33, 18, 6)} fill={DARK_WOOD} />
  </>
);

const CURTAIN = (
  <>
    <path d="M215 0H410V120H270Q274 96 284 78Q226 56 215 0Z" fill={VELVET} />
    <Stroke
      d="M245 10q10 44 48 64M280 10q4 38 24 62M320 10V120M355 10V120M385 10V120M296 86q-6 16-6 34"
      colour="#1c123866"
    />
    <NeonStroke d="M283 78q14 4 28-2" colour={YELLOW} width={3} />
  </>
);

const balloons = (x: number): ReactElement => (
  <Positioned x={x}>
    <Stroke d="M-13 56L0 119L14 60M0 46V119" colour={RIM} width={1} />
    <ColourfulRow
      from={-14}
      to={14}
      step={14}
      shape={(at) => oval(at, at === 0 ? 38 : 52, 11, 13)}
    />
  </Positioned>
);

export const PRIZE_DAY: Place = {
  paint: '#ffe14d14',
  floor: `linear-gradient(90deg, transparent 30%, #c92a5826 0 70%, transparent 0), ${planks('#ffa64d10')}`,
  wall: (
    <>
      <Patch d="M-14 0H14L62 120H-62Z" fill={YELLOW} opacity={0.18} />
      {CURTAIN}
      <g transform="scale(-1 1)">{CURTAIN}</g>
      <path d={repeatedPath(-400, 360, 50, (x) => `M${x} 0h50v6q-25 18-50 0Z`)} fill={VELVET} />
      <Stroke
        d={repeatedPath(-400, 360, 50, (x) => `M${x} 7q25 18 50 0`)}
        colour={YELLOW}
        width={2}
      />
      {balloons(-192)}
      {balloons(192)}
      <path d="M-64 96H64l3 24H-67Z" fill={PAPER} />
      <Stroke d={repeatedPath(-64, 32, 32, (x) => `M${x} 98q16 16 32 0`)} colour={CYAN} width={3} />
      <Positioned x={-32} y={34} scale={1.6}>
        {TROPHY}
      </Positioned>
      <Positioned x={-62} y={69} scale={0.7}>
        {TROPHY}
      </Positioned>
      <Positioned x={34} y={69} scale={0.7}>
        {TROPHY}
      </Positioned>
      <Patch d={sparkle(-42, 40, 7) + sparkle(44, 48, 6) + sparkle(32, 28, 4)} fill={YELLOW} />
      <svg x={-146} y={66} width={56} height={56}>
        {DRUM}
      </svg>
    </>
  ),
  onDesks: (
    <>
      <path d="M84 82l-4 12 6-2 2-8 2 8 6 2-4-12Z" fill={CYAN} strokeWidth={1.2} />
      <path d={oval(88, 78, 7)} fill={YELLOW} />
      <Patch d={sparkle(88, 78, 4.5)} fill={ORANGE} />
    </>
  ),
};
