import type { ReactElement, ReactNode } from 'react';
import {
  CYAN,
  DARK_WOOD,
  GREEN,
  ORANGE,
  PAPER,
  PINK,
  RED,
  RIM,
  VIOLET,
  WOOD,
  YELLOW,
} from '@/shared/avatars/palette';
import { Stroke, oval, Patch, NeonStroke } from '@/shared/avatars/shapes';
import { WallWindow } from '@/shared/classroom/room-props';
import { Positioned, FirstTermProp, boxPath, ColourfulRow, planks, SKY, type Place } from './place';

const splat = (x: number, y: number): string =>
  `M${x} ${y}q3-9 7-2q9-4 6 3q8 5-1 7q0 9-6 2q-9 3-6-4q-7-4 0-6Z${oval(x + 21, y - 4, 1.8)}`;

const painting = (x: number, picture: ReactNode): ReactElement => (
  <Positioned x={x} y={13}>
    <path d={boxPath(0, 0, 42, 34)} fill={PAPER} />
    {picture}
    <path d={boxPath(5, -5, 4, 9) + boxPath(33, -5, 4, 9)} fill={WOOD} strokeWidth={1} />
  </Positioned>
);
const HOUSE = (
  <>
    <path d={boxPath(12, 17, 18, 13)} fill={YELLOW} />
    <path d="M8 17L21 6L34 17Z" fill={RED} />
  </>
);
const FISH = <path d="M6 18Q17 5 29 17l7-6V25l-7-6Q17 30 6 18ZM13 17h.1" fill={CYAN} />;
const RAINBOW = (
  <>
    <Stroke d="M7 28a14 16 0 0 1 28 0" colour={PINK} width={4} />
    <Stroke d="M11 28a10 12 0 0 1 20 0" colour={YELLOW} width={4} />
    <Stroke d="M15 28a6 8 0 0 1 12 0" colour={GREEN} width={4} />
  </>
);

export const ART_ROOM: Place = {
  paint: '#ff6ad524',
  floor: [
    'radial-gradient(circle at 12% 22%, #ff6ad530 0.9rem, transparent 0)',
    'radial-gradient(circle at 68% 51%, #3ee8ff28 1.1rem, transparent 0)',
    'radial-gradient(circle at 31% 76%, #ffe14d28 0.8rem, transparent 0)',
    planks('#ff6ad512'),
  ].join(),
  wall: (
    <>
      <Stroke d="M-400 11H400" colour={RIM} width={1.2} />
      {painting(-370, FISH)}
      {painting(-305, RAINBOW)}
      {painting(-225, HOUSE)}
      {painting(-150, RAINBOW)}
      {painting(-95, FISH)}
      {painting(175, HOUSE)}
      {painting(235, FISH)}
      <FirstTermProp x={295}>
        <WallWindow />
      </FirstTermProp>
      <Patch d={splat(-345, 75) + splat(200, 68)} fill={YELLOW} opacity={0.7} />
      <Patch d={splat(-215, 66) + splat(255, 92)} fill={CYAN} opacity={0.7} />
      <NeonStroke d="M8 8L-20 119M22 8L50 119M15 8V112" colour={WOOD} width={4} />
      <path d={boxPath(-33, 17, 96, 72)} fill={PAPER} />
      <path d="M-15 62V32l13 9H26l13-9V62C39 88-15 88-15 62Z" fill={ORANGE} />
      <Stroke d="M-5 58q5 5 10 0M19 58q5 5 10 0M7 71q5 4 5-2q0 6 5 2M-22 64l11 2M-22 72l11-2M46 64l-11 2M46 72l-11-2" />
      <Stroke d="M45 25h9l-9 10h9" colour={VIOLET} width={2.4} />
      <path d={boxPath(-39, 89, 108, 6)} fill={DARK_WOOD} />
      <NeonStroke d="M-280 96v23M-64 96v23M-170 96v23" colour={DARK_WOOD} width={5} />
      <path d={boxPath(-290, 92, 236, 7)} fill={WOOD} />
      <NeonStroke d="M-78 78l-5-18M-72 78l6-20" colour={WOOD} width={1.8} />
      <path d={oval(-84, 57, 2.6, 5) + oval(-65, 55, 2.6, 5)} fill={RED} strokeWidth={1.2} />
      <path d={boxPath(-84, 74, 18, 18)} fill={SKY} />
      <ColourfulRow
        from={-186}
        to={-106}
        step={20}
        shape={(x) => `M${x} 77h16l-1 15h-14ZM${x - 1} 73h18v4h-18Z`}
      />
      <path d="M-262 92q-14-14 0-26v-7h-3v-4h22v4h-3v7q14 12 0 26Z" fill={VIOLET} />
      <Stroke d="M-267 78l6-4 7 5 7-5 6 4" colour={PAPER} />
    </>
  ),
  onDesks: (
    <>
      <NeonStroke d="M88 82l5-16" colour={WOOD} width={1.6} />
      <path d={oval(94, 64, 2.4, 4)} fill={CYAN} strokeWidth={1.2} />
      <path d="M80 80H95L94 93H81Z" fill={PINK} />
    </>
  ),
};
