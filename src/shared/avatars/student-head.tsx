import type { ReactElement } from 'react';
import { PAPER, RIM } from './palette';
import { Stroke, Patch, Pieces, oval } from './shapes';
import { FACES } from './student-face';
import type { Mood } from './student-poses';
import type { StudentLook } from './students';

const HEAD = 'M-21 0C-21-27 21-27 21 0C21 14 12 20 0 20S-21 14-21 0Z';
const EARS = oval(-21, 4, 4) + oval(21, 4, 4);
const CHEEKS = oval(-14, 9, 3.6, 2.4) + oval(14, 9, 3.6, 2.4);
const FRECKLES = 'M-15 8h0M-12 10h0M-16 11h0M15 8h0M12 10h0M16 11h0';
const GLASSES = `${oval(-9, 1, 7.4)}${oval(9, 1, 7.4)}M-1.5 0h3M-16.5 0l-4-1M16.5 0l4-1`;
const HAIRLINE = 'M-21 0Q-20 10-13 13l3-2 4 5 5-3 5 3 4-4 5 1Q20 10 21 0';

/** Separate from the head because it hangs behind the shoulders. */
export function BackHair({ student }: { student: StudentLook }): ReactElement {
  const { backHair, fringe, hair } = student;
  return (
    <>
      <Stroke d={(backHair ?? '') + fringe + HEAD} colour={RIM} width={4} />
      {backHair && <path d={backHair} fill={hair} />}
    </>
  );
}

function Crown({ student }: { student: StudentLook }): ReactElement {
  if (student.scarf) {
    return (
      <>
        <Patch d={oval(0, 1, 22)} fill={student.hair} />
        <path d="M-18 19Q0 2 18 19Q0 33-18 19Z" fill={PAPER} />
        <path d="M-13 22Q0 12 13 22Q0 30-13 22Z" fill={student.skin} />
        <Stroke d="M-19 8Q0-9 19 8M-16-6Q0-18 16-6" colour="#ffffff70" />
      </>
    );
  }
  return (
    <>
      <Patch d={`${HAIRLINE}C21-27-21-27-21 0Z`} fill={student.hair} />
      <Stroke d={HAIRLINE} />
      <Stroke d="M0-3q4-1 3-4t-7 0t3 8t10-5" colour="#ffffff70" />
    </>
  );
}

export function Head(props: {
  student: StudentLook;
  mood: Mood;
  wears?: ReactElement;
}): ReactElement {
  const { student, mood, wears } = props;
  const { skin, hair, fringe, trim, glasses, hat } = student;
  const trimShows = trim && !(student.scarf && mood === 'down');
  return (
    <>
      {!student.earsCovered && <path d={EARS} fill={skin} />}
      <path d={HEAD} fill={skin} />
      <path d={fringe} fill={hair} fillRule="evenodd" />
      {mood === 'down' ? (
        <Crown student={student} />
      ) : (
        <>
          <Patch d={CHEEKS} fill="#ff5a76" opacity={0.35} />
          {student.freckles && <Stroke d={FRECKLES} colour="#b5562a" />}
          {glasses && <path d={GLASSES} fill="#ffffff55" stroke={glasses} />}
          {FACES[mood]}
          <Pieces of={student.shades} />
        </>
      )}
      {wears ?? <Pieces of={hat ?? (trimShows ? [trim] : [])} />}
    </>
  );
}
