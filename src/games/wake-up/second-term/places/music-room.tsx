import type { ReactElement } from 'react';
import {
  CYAN,
  DARK_WOOD,
  INK,
  ORANGE,
  PAPER,
  PINK,
  RED,
  WOOD,
  YELLOW,
} from '@/shared/avatars/palette';
import { Stroke, oval, Patch, NeonStroke } from '@/shared/avatars/shapes';
import {
  repeatedPath,
  Positioned,
  boxPath,
  COAL,
  ColourfulRow,
  planks,
  STEEL,
  type Place,
} from './place';

const speaker = (x: number): ReactElement => (
  <Positioned x={x}>
    <path d={boxPath(0, 52, 44, 68)} fill={COAL} />
    <path d={oval(22, 97, 15) + oval(22, 67, 8)} fill={STEEL} />
    <path d={oval(22, 97, 6) + oval(22, 67, 3)} fill={PINK} />
  </Positioned>
);

export const MUSIC_ROOM: Place = {
  paint: '#7a5cff30',
  floor: planks('#b592ff16'),
  wall: (
    <>
      <Stroke
        d={repeatedPath(14, 42, 7, (y) => `M-400 ${y}q100-14 200 0t200 0t200 0t200 0`)}
        colour="#b592ff70"
        width={1}
      />
      <ColourfulRow
        from={-380}
        to={390}
        step={48}
        shape={(x, at) =>
          `M${x} ${26 + ((at * 7) % 16)}a6 5 0 1 1-3-5V${4 + ((at * 7) % 16)}q11 2 10 12q-3-6-7-6Z`
        }
      />
      <path d={boxPath(-196, 58, 104, 62)} fill={DARK_WOOD} />
      <path d={boxPath(-200, 54, 112, 6)} fill={WOOD} />
      <path d={boxPath(-160, 63, 32, 20)} fill={PAPER} />
      <Stroke d="M-144 63v20M-156 69h8m-8 5h8M-140 69h8m-8 5h8" width={1} />
      <path d={boxPath(-200, 86, 112, 13)} fill={PAPER} />
      <Stroke d={repeatedPath(-192, -96, 8, (x) => `M${x} 86v13`)} width={0.8} />
      <Patch
        d={repeatedPath(-194, -98, 8, (x, at) =>
          at % 7 === 2 || at % 7 === 6 ? '' : boxPath(x, 86, 4, 8),
        )}
        fill={INK}
      />
      {/* An octopus keeps the beat. */}
      <NeonStroke
        d="M-20 66Q-44 70-44 48M6 66Q30 70 30 48M-18 72Q-56 88-58 70M4 72Q42 88 46 70"
        colour={PINK}
        width={5}
      />
      <NeonStroke d="M-44 48l-16-12M30 48l16-12" colour={PAPER} width={1.8} />
      <path d="M-25 72C-40 22 26 22 11 72Z" fill={PINK} />
      <path d="M-24 49H10q0 10-8 10q-7 0-8-6h-2q-1 6-8 6q-8 0-8-10Z" fill={INK} />
      <Stroke d="M-12 64q5 4 10 0" />
      <Stroke d="M-68 62V119m-8 0 8-10 8 10M56 62V119m-8 0 8-10 8 10" colour={STEEL} width={2} />
      <path d="M-84 62q16-11 32-3ZM40 59q16-8 32 3Z" fill={YELLOW} />
      <path d={boxPath(-54, 84, 26, 18) + boxPath(14, 84, 26, 18)} fill={CYAN} />
      <path d={oval(-41, 84, 13, 3.6) + oval(27, 84, 13, 3.6)} fill={PAPER} />
      <path d={oval(-7, 96, 24)} fill={CYAN} />
      <path d={oval(-7, 96, 18.5)} fill={PAPER} />
      <path d="M-4 82L-15 99h7l-2 11L2 93H-5Z" fill={RED} strokeWidth={1.2} />
      {speaker(-360)}
      {speaker(310)}
      <NeonStroke d="M232 88V46" colour={DARK_WOOD} width={4} />
      <path
        d="M232 76c14 0 13 12 10 16c14 14 4 27-10 27s-24-13-10-27c-3-4-4-16 10-16ZM228 36h8v12h-8Z"
        fill={ORANGE}
      />
      <path d={`${oval(232, 96, 5)}M226 109h12`} fill={INK} />
      <path d="M-284 119l6-34h26l6 34Z" fill={RED} />
      <path d={oval(-265, 85, 14, 4)} fill={PAPER} />
    </>
  ),
  onDesks: (
    <>
      <NeonStroke d="M86 92l3-12" colour={WOOD} width={2} />
      <path d={oval(90, 75, 6.5, 7.5)} fill={YELLOW} />
      <Stroke d="M85 74l3 2 3-2 4 2" colour={RED} />
    </>
  ),
};
