import type { ReactElement } from 'react';
import { INK, MOUTH, PAPER, TONGUE } from './palette';
import { Stroke, Patch, oval } from './shapes';
import type { Mood } from './student-poses';

const SHUT_EYES = 'M-14 2q5 5.5 10 0M4 2q5 5.5 10 0';
const WATER = '#aeeaff';

export const FACES: Record<Exclude<Mood, 'down'>, ReactElement> = {
  bright: (
    <>
      <path d={oval(-8.5, -0.5, 5.4, 6) + oval(8.5, -0.5, 5.4, 6)} fill="#fff" strokeWidth={1.2} />
      <Patch d={oval(-7.8, -0.5, 3.9, 4.5) + oval(7.8, -0.5, 3.9, 4.5)} fill={INK} />
      <Patch d={oval(-6.6, -2.2, 1.6) + oval(9, -2.2, 1.6)} fill="#fff" />
      <path d="M-8 8.5Q0 10 8 8.5C7 19.5-7 19.5-8 8.5Z" fill={MOUTH} />
      <Patch d="M-6.5 9.5Q0 10.5 6.5 9.5L6 12H-6Z" fill={PAPER} />
      <Patch d={oval(0, 15, 3.4, 1.4)} fill={TONGUE} />
    </>
  ),
  calm: (
    <>
      <path d={oval(-8.5, 1, 4.6, 5) + oval(8.5, 1, 4.6, 5)} fill="#fff" strokeWidth={1.2} />
      <Patch d={oval(-7.8, 0.6, 3.3, 3.8) + oval(7.8, 0.6, 3.3, 3.8)} fill={INK} />
      <Patch d={oval(-7, -0.3, 1) + oval(9, -0.3, 1)} fill="#fff" />
      <Stroke d="M-5.5 11.5q5.5 5 11 0M-1.2 7.5q1.2 1 2.4 0" />
    </>
  ),
  bored: (
    <>
      <path d="M-13.5 0a5 5.5 0 0 0 10 0ZM3.5 0a5 5.5 0 0 0 10 0Z" fill="#fff" strokeWidth={1.2} />
      <Patch d="M-9.5 0a2.7 3.4 0 0 0 5.4 0ZM7.5 0a2.7 3.4 0 0 0 5.4 0Z" fill={INK} />
      <Stroke d="M-14.5 0H-3M3 0H14.5M-2 13.5l8-.5" width={2} />
    </>
  ),
  nodding: (
    <>
      <Stroke d={SHUT_EYES} width={2.4} />
      <path d={oval(0, 13.5, 2.4, 2.6)} fill={MOUTH} />
    </>
  ),
  snoring: (
    <>
      <Stroke d={SHUT_EYES} width={2.4} />
      <path d={oval(0, 13, 5, 4.6)} fill={MOUTH} />
      <Patch d={oval(0, 15.2, 3, 1.7)} fill={TONGUE} />
      <path d="M4 14q-1 8 3 8t-3-8Z" fill={WATER} strokeWidth={1} />
    </>
  ),
  yawning: (
    <>
      <Stroke d="M-15-4q5 4.5 10 0M15-4q-5 4.5-10 0" width={2.4} />
      <path d="M0 0C8 0 10 10 8 17S-6 24-8 17S-8 0 0 0Z" fill={MOUTH} />
      <Patch d={oval(0, 17.5, 5.4, 3.4) + oval(0, 3, 1.5, 2.6)} fill={TONGUE} />
    </>
  ),
};
