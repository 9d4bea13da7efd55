import type { ReactElement } from 'react';
import {
  CYAN,
  DARK_WOOD,
  GREEN,
  ORANGE,
  PAPER,
  RED,
  RIM,
  VIOLET,
  WOOD,
} from '@/shared/avatars/palette';
import { Stroke, oval, Patch, NeonStroke } from '@/shared/avatars/shapes';
import { repeatedPath, Positioned, boxPath, Bunting, COAL, type Place } from './place';

const bars = (x: number): ReactElement => (
  <Positioned x={x}>
    <NeonStroke d={repeatedPath(34, 106, 12, (y) => `M0 ${y}h72`)} colour={WOOD} width={2.4} />
    <NeonStroke d="M0 26V119M36 26V119M72 26V119" colour={DARK_WOOD} width={4} />
  </Positioned>
);

const ball = (x: number, y: number, size: number): ReactElement => (
  <Positioned x={x} y={y}>
    <path d={oval(0, 0, size)} fill={ORANGE} />
    <Stroke
      d={`M${-size} 0H${size}M0 ${-size}V${size}M${-size * 0.7} ${-size * 0.7}Q0 0 ${-size * 0.7} ${size * 0.7}M${size * 0.7} ${-size * 0.7}Q0 0 ${size * 0.7} ${size * 0.7}`}
      width={1}
    />
  </Positioned>
);

export const SPORTS_HALL: Place = {
  paint: '#3ee8ff1c',
  floor: [
    'radial-gradient(circle at 50% 0, transparent 5rem, #ffa64d40 0 5.25rem, transparent 0)',
    'repeating-linear-gradient(90deg, #ffa64d14 0 2.4rem, #ffa64d24 0 2.5rem)',
  ].join(),
  wall: (
    <>
      <Patch d={boxPath(-400, 88, 800, 32)} fill="#4385ff" opacity={0.3} />
      <Bunting />
      {bars(-155)}
      {bars(300)}
      <path d={boxPath(-48, 22, 96, 56)} fill={PAPER} />
      <Stroke d={boxPath(-17, 42, 34, 26)} colour={RED} width={3} />
      {ball(22, 50, 11)}
      <Stroke d="M-15 72L-9 98M15 72L9 98M-5 72l2 26M5 72l-2 26M-13 81H13M-11 90H11" colour={RIM} />
      <NeonStroke d="M-18 71H18" colour={RED} width={3} />
      <path d="M-66 119l8-27h5l8 27ZM38 119l8-27h5l8 27Z" fill={ORANGE} />
      <Patch d="M-61 106l2-6h7l2 6ZM43 106l2-6h7l2 6Z" fill={PAPER} />
      <path d="M-290 119l9-44h70l9 44Z" fill={WOOD} />
      <Stroke d="M-284 90h76M-287 105h82M-256 97h20" />
      <path d="M-286 76q-2-12 10-12h60q12 0 10 12Z" fill={RED} />
      <NeonStroke d="M-345 0q-5 40 2 70t-2 40M-372 0q4 40-1 64t2 36" colour="#e8cf9f" width={3} />
      <path d={boxPath(185, 30, 84, 38)} fill={COAL} />
      <Stroke
        d="M198 39h14v10h-14v10h14M227 44v.1M227 54v.1M241 39h14v20h-14M245 49h10"
        colour={GREEN}
        width={3}
      />
      <path d={boxPath(180, 110, 96, 9)} fill={CYAN} />
      <path d={boxPath(186, 101, 92, 9)} fill={VIOLET} />
      {ball(240, 90, 11)}
    </>
  ),
  onDesks: (
    <>
      <path d={boxPath(85, 68, 6, 6)} fill={PAPER} strokeWidth={1.2} />
      <path d="M82 93V78q0-4 6-4t6 4V93Z" fill={CYAN} />
    </>
  ),
};
