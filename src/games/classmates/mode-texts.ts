import { useLingui } from '@lingui/react/macro';
import type { ClassMode } from '@/engine/settings';

export function useModeTexts(): Record<ClassMode, { title: string; detail: string }> {
  const { t } = useLingui();
  return {
    'face-guess': { title: t`Face Guess`, detail: t`See a face, type the name.` },
    pick: { title: t`Pick the face`, detail: t`See a name, find the face.` },
    voice: { title: t`Voice Guess`, detail: t`Hear a greeting, type the name.` },
    practice: { title: t`Practice`, detail: t`A few minutes a day, for a week.` },
    hangman: { title: t`Hangman`, detail: t`Spell the name, letter by letter.` },
  };
}
