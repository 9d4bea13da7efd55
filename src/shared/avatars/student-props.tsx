import type { ReactElement } from 'react';
import { PAPER, RED, WOOD, YELLOW } from './palette';
import { Stroke, Patch, NeonStroke, oval, star } from './shapes';

const CAP = 'M-22-14C-20-38 10-42 26-30Q35-22 35-9Q29-18 21-20L22-14Z';
const STRIPES =
  'M-17-26l6-6Q-4-26-3-17l-8 1Q-12-22-17-26ZM-3-35l9-1Q13-28 13-16l-8-1Q4-28-3-35ZM16-35l8 4Q25-25 23-19l-4-1Q20-28 16-35Z';
const BURST = star(79, 76, 24, 12, 0.75);

export function DeskArt(): ReactElement {
  return (
    <>
      <path d="M6 88H94L98 96V100H2V96Z" fill={WOOD} />
      <path d="M2 96H98V100H2Z" fill="var(--raised)" stroke="var(--line)" />
    </>
  );
}

export function Book(): ReactElement {
  return (
    <path
      d="M50 89q-8-3-17-1l-3 6q11-2 20 1q9-3 20-1l-3-6q-9-2-17 1v6"
      fill={PAPER}
      strokeWidth={1.2}
    />
  );
}

export function Nightcap(): ReactElement {
  return (
    <>
      <Patch d={CAP} fill={PAPER} />
      <Patch d={STRIPES} fill="#f0435e" />
      <Stroke d={CAP} />
      <NeonStroke d="M-20-12Q0-18 20-12" colour={PAPER} width={5} />
      <path d={oval(35, -6, 5)} fill="#f0435e" />
    </>
  );
}

export function Pillow(): ReactElement {
  return (
    <>
      <path
        d="M18 77Q50 68 82 77Q90 71 89 79Q94 86 89 92Q91 99 82 96Q50 101 18 96Q9 99 11 92Q6 86 11 79Q10 71 18 77Z"
        fill="#cfe4ff"
      />
      <Stroke d="M17 84h0M23 91h0M26 81h0M83 84h0M77 91h0M74 81h0" colour="#6f9df0" width={3.4} />
    </>
  );
}

export function Mug(): ReactElement {
  return (
    <>
      <Patch d={oval(79, 76, 25)} fill={YELLOW} opacity={0.25} />
      <path d={BURST} fill={YELLOW} strokeWidth={1} />
      <NeonStroke d="M73 60c-5-5 4-8 0-14M83 60c-5-6 5-10 0-18" colour={PAPER} width={2.6} />
      <NeonStroke d="M90 73c11-2 11 15 0 13" colour={PAPER} width={3.4} />
      <path d="M65 68V88q0 7 7 7H84q7 0 7-7V68Z" fill={PAPER} strokeWidth={2} />
      <path d={oval(78, 68, 13, 3.8)} fill="#7a4220" strokeWidth={2} />
      <path d="M80 74l-8 10h5l-2 8 9-11h-5Z" fill={RED} strokeWidth={1.1} />
    </>
  );
}
