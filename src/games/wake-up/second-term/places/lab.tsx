import type { ReactElement } from 'react';
import {
  CYAN,
  GREEN,
  INK,
  MOUTH,
  PAPER,
  PINK,
  VIOLET,
  WOOD,
  YELLOW,
} from '@/shared/avatars/palette';
import { Stroke, oval, Patch, NeonStroke } from '@/shared/avatars/shapes';
import { Bookshelf } from '@/shared/classroom/room-props';
import {
  repeatedPath,
  Positioned,
  FirstTermProp,
  boxPath,
  ColourfulRow,
  STEEL,
  type Place,
} from './place';

const FLASK = 'M-5-30H5V-19L16-3q1 3-3 3H-13q-4 0-3-3L-5-19Z';

const flask = (x: number, y: number, scale: number, fill: string): ReactElement => (
  <Positioned x={x} y={y} scale={scale}>
    <Patch d={FLASK} fill="#e4f6ff" />
    <Patch d="M-9-13H9L16-3q1 3-3 3H-13q-4 0-3-3Z" fill={fill} />
    <Stroke d={FLASK} width={1.6 / scale} />
  </Positioned>
);

export const LAB: Place = {
  paint: '#52f7a01c',
  floor: [
    'repeating-linear-gradient(transparent 0 2.9rem, #52f7a024 0 3rem)',
    'repeating-linear-gradient(90deg, #52f7a00a 0 2.9rem, #52f7a024 0 3rem)',
  ].join(),
  wall: (
    <>
      <path d={boxPath(-372, 14, 128, 62)} fill={PAPER} />
      <ColourfulRow
        from={0}
        to={35}
        step={1}
        shape={(at) =>
          (at < 9 && at % 8 !== 0) || (at > 10 && at < 14)
            ? ''
            : boxPath(-366 + (at % 9) * 13, 20 + Math.floor(at / 9) * 13, 12, 12)
        }
      />
      <path
        d="M-8 40C-30 42-34 22-20 19C-20 2 4 0 10 10C22-2 46 6 41 21C56 28 44 44 28 39Q18 48 10 44Q0 48-8 40Z"
        fill={VIOLET}
      />
      <Stroke d="M-4 24q4 4 8 0M16 24q4 4 8 0" width={1.8} />
      <path d={oval(10, 34, 2.6, 3)} fill={MOUTH} strokeWidth={1} />
      <path
        d={oval(-42, 20, 4) + oval(-54, 11, 2.6) + oval(58, 12, 3.4)}
        fill={VIOLET}
        strokeWidth={1.2}
      />
      {flask(10, 92, 1.5, VIOLET)}
      <NeonStroke
        d="M-70 62V44q0-6 6-6h6c10 0 10 12 2 12s-6-9 6-8q8 2 8 10V68"
        colour="#e4f6ff"
        width={2}
      />
      <path d={oval(-70, 77, 15)} fill={GREEN} />
      <path d={boxPath(-74, 54, 8, 10)} fill="#e4f6ff" />
      <path d={oval(-75, 74, 2.4) + oval(-65, 81, 3)} fill={PAPER} strokeWidth={1} />
      <path d={boxPath(-50, 74, 17, 18)} fill={YELLOW} />
      <ColourfulRow
        from={-152}
        to={-108}
        step={11}
        shape={(x) => `M${x} 62h7V86a3.5 3.5 0 0 1-7 0Z`}
      />
      <Stroke d="M-157 92V72h60V92" colour={WOOD} width={3} />
      {flask(-200, 92, 1, PINK)}
      {flask(48, 92, 0.7, CYAN)}
      <path d={boxPath(-230, 98, 296, 22)} fill="#2c8f9e" />
      <Stroke d={repeatedPath(-180, 20, 49, (x) => `M${x} 98v22m-12-12h-8`)} />
      <path d={boxPath(-236, 92, 308, 7)} fill={STEEL} />
      <NeonStroke
        d="M230 44V84M216 54h28M218 63h24M221 72h18M230 84l-9 8v26M230 84l9 8v26M216 52l-10 16 2 16M244 52l15 6 6-18"
        colour={PAPER}
        width={3}
      />
      <path d="M221 38C208 14 252 14 239 38v7H221Z" fill={PAPER} />
      <Patch d={oval(224.5, 31, 3.2) + oval(235.5, 31, 3.2)} fill={INK} />
      <Stroke d="M227 41v4M233 41v4" width={1} />
      <FirstTermProp x={295}>
        <Bookshelf />
      </FirstTermProp>
    </>
  ),
  onDesks: flask(87, 93, 0.66, GREEN),
};
