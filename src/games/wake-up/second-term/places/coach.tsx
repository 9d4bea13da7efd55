import type { ReactElement } from 'react';
import { DARK_WOOD, ORANGE, PAPER, PINK, RED, YELLOW } from '@/shared/avatars/palette';
import { Stroke, oval, Patch, NeonStroke } from '@/shared/avatars/shapes';
import {
  repeatedPath,
  Positioned,
  boxPath,
  COAL,
  ColourfulRow,
  SKY,
  STEEL,
  type Place,
} from './place';

const WINDOWS = repeatedPath(
  -480,
  400,
  110,
  (x) => `M${x + 14} 36h80q8 0 8 8v42q0 8-8 8h-80q-8 0-8-8V44q0-8 8-8Z`,
);

const sheep = (x: number, y: number): ReactElement => (
  <Positioned x={x} y={y}>
    <Stroke d="M-4 4v5M4 4v5" />
    <path d={oval(0, 0, 9, 6)} fill={PAPER} strokeWidth={1} />
    <path d={oval(-9, -2, 3.4, 3)} fill={COAL} strokeWidth={1} />
  </Positioned>
);

export const COACH: Place = {
  paint: '#3ee8ff1c',
  floor: [
    'repeating-linear-gradient(45deg, #4385ff1c 0 0.25rem, transparent 0 1.25rem)',
    'repeating-linear-gradient(-45deg, #ffa64d14 0 0.25rem, #4385ff10 0 1.25rem)',
  ].join(),
  passing: (
    <>
      <Patch d={boxPath(0, 0, 801, 120)} fill={SKY} />
      <Patch
        d={repeatedPath(
          60,
          760,
          230,
          (x, at) => `M${x} ${52 + (at % 2) * 6}a5 5 0 0 1 2-10a8 8 0 0 1 15-1a6 6 0 0 1 3 11Z`,
        )}
        fill="#fff"
      />
      <Patch d="M0 120V74Q100 48 200 72T400 66T600 70T801 74V120Z" fill="#7fd6a4" />
      <Patch d="M0 120V84Q130 66 260 82T520 80T801 84V120Z" fill="#3bb977" />
      <NeonStroke
        d={repeatedPath(150, 700, 260, (x) => `M${x} 84V68`)}
        colour={DARK_WOOD}
        width={2}
      />
      <path
        d={repeatedPath(150, 700, 260, (x) => oval(x, 62, 10, 12))}
        fill="#1f9460"
        strokeWidth={1}
      />
      {sheep(60, 81)}
      {sheep(330, 83)}
      {sheep(358, 80)}
      {sheep(590, 78)}
      <path d={boxPath(226, 66, 26, 16)} fill={PAPER} strokeWidth={1} />
      <path d="M222 66l17-13 17 13Z" fill={RED} strokeWidth={1} />
    </>
  ),
  wall: (
    <>
      <path d={boxPath(-410, -10, 820, 140) + WINDOWS} fill="#3f4a9e" fillRule="evenodd" />
      <Stroke d={WINDOWS} colour={STEEL} width={3} />
      <Patch d={boxPath(-400, 102, 800, 5)} fill={YELLOW} />
      <Patch d={boxPath(-400, 109, 800, 3)} fill={PINK} />
      <Stroke
        d={repeatedPath(-385, 400, 58, (x, at) => (at % 3 === 1 ? '' : `M${x + 13} 11v-5h12v5`))}
        colour={STEEL}
      />
      <ColourfulRow
        from={-385}
        to={400}
        step={58}
        shape={(x, at) =>
          at % 3 === 1
            ? `M${x + 4} 27V14q0-9 15-9t15 9V27ZM${x + 11} 27v-9h16v9`
            : `${boxPath(x, 10, 40, 17)}M${x + 8} 10v17M${x + 32} 10v17`
        }
      />
      <NeonStroke d="M-400 28H400" colour={STEEL} width={2.6} />
    </>
  ),
  onDesks: (
    <>
      <NeonStroke d="M89 77v-7l5-2" colour={PAPER} width={1.2} />
      <path d={boxPath(81, 76, 13, 17)} fill={ORANGE} />
      <Patch d={oval(87.5, 85, 3.4)} fill={PAPER} />
    </>
  ),
};
