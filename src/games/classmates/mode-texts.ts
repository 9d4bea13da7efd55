import { useLingui } from '@lingui/react/macro';

export function useModeTexts(): {
  'face-guess': { title: string; detail: string };
  pick: { title: string; detail: string };
  practice: { title: string; detail: string };
  hangman: { title: string; detail: string };
} {
  const { t } = useLingui();
  return {
    'face-guess': { title: t`Face Guess`, detail: t`See a face, type the name.` },
    pick: { title: t`Pick the face`, detail: t`See a name, find the face.` },
    practice: { title: t`Practice`, detail: t`A few minutes a day, for a week.` },
    hangman: { title: t`Hangman`, detail: t`Spell the name, letter by letter.` },
  };
}
