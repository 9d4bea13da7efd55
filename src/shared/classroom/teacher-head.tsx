import type { ReactElement } from 'react';
import { INK, MOUTH, PAPER, TONGUE, YELLOW } from '@/shared/avatars/palette';
import { Stroke, Patch, NeonStroke, oval } from '@/shared/avatars/shapes';

export const SKIN = '#e2a676';
const FLUSHED = '#f5806c';
const HAIR = '#b04a30';
const STRANDS = '#d9764d';
const FRAMES = '#c4157f';

const BUN = oval(0, -28, 11, 9.5);
const HAIR_MASS = 'M-22 9C-34-32 34-32 22 9Q14 18 0 18T-22 9Z';
const GLASSES = 'M-20-6Q-10-6-2-3C-1 9-18 10-20-6ZM20-6Q10-6 2-3C1 9 18 10 20-6ZM-2-2q2-1.5 4 0';

type Expression = 'friendly' | 'peering' | 'beaming' | 'fuming' | 'dozing';

const EXPRESSIONS: Record<Expression, ReactElement> = {
  friendly: (
    <>
      <Patch d={oval(-9, 0.5, 2.3, 2.9) + oval(9, 0.5, 2.3, 2.9)} fill={INK} />
      <Stroke d="M-13-9q4-3 8-1M13-9q-4-3-8-1" />
      <path d="M-7 12q7 2 14 0c-2 8-12 8-14 0Z" fill={PAPER} />
    </>
  ),
  peering: (
    <>
      <path d="M-14-4h10c0 7-10 7-10 0Z" fill="#fff" strokeWidth={1.2} />
      <path d={oval(8.5, -3, 4.8)} fill="#fff" strokeWidth={1.2} />
      <Patch d={oval(-9, -2, 2.2) + oval(8, -2.5, 2.3)} fill={INK} />
      <Stroke d="M-15-7l11 2M3-10q5-5 10-1M-4 17q4-2 9 0" width={2.1} />
    </>
  ),
  beaming: (
    <>
      <Stroke d="M-13.5 2q4-6 8 0M13.5 2q-4-6-8 0M-13-10q4-3 8-1M13-10q-4-3-8-1" width={2} />
      <path d="M-10 10q10 2 20 0c-1 13-19 13-20 0Z" fill={MOUTH} />
      <Patch d="M-8.5 11q8.5 1.5 17 0l-1 3h-15Z" fill={PAPER} />
      <Patch d={oval(0, 17.4, 4.2, 1.7)} fill={TONGUE} />
    </>
  ),
  dozing: (
    <>
      <Stroke d="M-13.5-2q4 5 8 0M13.5-2q-4 5-8 0" width={2} />
      <path d={oval(0, 15, 4, 4.4)} fill={MOUTH} />
    </>
  ),
  fuming: (
    <>
      <Patch d={oval(-8, 1, 2.2) + oval(8, 1, 2.2)} fill={INK} />
      <Stroke d="M-15-11L-3-5M15-11L3-5" width={3} />
      <path d="M-8 18c-2-9 18-9 16 0q-8-2-16 0Z" fill={PAPER} />
      <Stroke d="M-3 12v4.5M3 12v4.5" width={1} />
    </>
  ),
};

/** Where her glasses are when they are not over her eyes. */
const SLIPPED: Partial<Record<Expression, string>> = {
  peering: 'translate(0 9) scale(.95 .75)',
  dozing: 'translate(0 7) rotate(9) scale(.95 .75)',
};

function Hair(): ReactElement {
  return (
    <>
      <NeonStroke d="M-16-24L17-35" colour={YELLOW} width={2.2} />
      <path d={BUN} fill={HAIR} />
      <Stroke d="M-6-28q3-7 10-3" colour={STRANDS} />
      <path d={HAIR_MASS} fill={HAIR} />
    </>
  );
}

export function FrontHead({ expression }: { expression: Expression }): ReactElement {
  const skin = expression === 'fuming' ? FLUSHED : SKIN;
  return (
    <>
      <Hair />
      <path d={oval(-20, 5, 3.6) + oval(20, 5, 3.6)} fill={skin} />
      <path d={oval(-20.5, 12, 2.6) + oval(20.5, 12, 2.6)} fill={YELLOW} strokeWidth={1.2} />
      <path d="M-19-2Q-17-14-2-18Q15-16 19-2C20 15 11 23 0 23S-20 15-19-2Z" fill={skin} />
      <Stroke d="M-19-11q4-7 11-8M8-19q7 2 11 8" colour={STRANDS} />
      <Patch d={oval(-13, 10, 3.6, 2.4) + oval(13, 10, 3.6, 2.4)} fill="#ff5a76" opacity={0.4} />
      <Stroke d="M-2 7q2 2 4 0" width={1.3} />
      <path
        d={GLASSES}
        transform={SLIPPED[expression]}
        fill="#ffffff99"
        stroke={FRAMES}
        strokeWidth={2}
      />
      {EXPRESSIONS[expression]}
    </>
  );
}

export function BackHead(): ReactElement {
  return (
    <>
      <path d={oval(-23, 6, 3.6) + oval(23, 6, 3.6)} fill={SKIN} />
      <path d={oval(-23, 13, 2.6) + oval(23, 13, 2.6)} fill={YELLOW} strokeWidth={1.2} />
      <Hair />
      <Stroke d="M-16 6Q-18-8-7-16M-6 12Q-8-3-2-15M6 12Q8-3 2-15M16 6Q18-8 7-16" colour={STRANDS} />
    </>
  );
}

/** Half turned to the left, with one eye rolled back towards the class. */
export function SideHead({ listening }: { listening: boolean }): ReactElement {
  return (
    <>
      <g transform="rotate(14)">
        <Hair />
      </g>
      <path d="M-19-12Q-23-6-22 1l-6 7q1 3 6 3Q-21 23-9 22Q3 21 6 8L3-3Q-11-4-19-12Z" fill={SKIN} />
      <Stroke d="M-9-16q8 6 17 5M12 10q7-8 4-20" colour={STRANDS} />
      <path d={oval(6, 5, 4.2, 5)} fill={SKIN} />
      <path d={oval(6, 13, 2.6)} fill={YELLOW} strokeWidth={1.2} />
      <path
        d="M-22-3L-5-4C-5 10-22 10-22-3ZM-5-3L4 0"
        fill="#fff"
        stroke={FRAMES}
        strokeWidth={2}
      />
      <Patch d={oval(-10, 1, 2.5)} fill={INK} />
      {listening ? (
        <path d={oval(-15, 15.5, 2, 2.3)} fill={MOUTH} />
      ) : (
        <Stroke d="M-19 16q4-2 8 1M-20-3l13 1" width={2} />
      )}
    </>
  );
}
