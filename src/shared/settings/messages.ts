import type { FigureKind } from '../../engine/settings';
import type { Support } from '../../engine/supports';
import { messagesHook } from '../i18n/translation';

export const en = {
  supports: {
    title: 'Supports',
    names: {
      noClock: 'Relaxed: no clock',
      clueShown: 'Always show the hint',
      clueAloud: 'Read the hint aloud',
      plainType: 'Plain, large letters',
      gentleFigure: 'A gentle figure',
    } satisfies Record<Support, string>,
    noClockDetail: 'All the time you like. These games are not ranked.',
    noVoice: 'This needs sound, and a voice on the device for the hint’s language.',
    fromPack: (names: string[]): string => `This pack always has: ${names.join('; ')}.`,
  },

  display: {
    theme: 'Theme',
    themes: { night: 'Neon night', light: 'Light', contrast: 'High contrast' },
    motion: 'Motion',
    motions: { device: 'As the device', full: 'Full', reduced: 'Reduced' },
    wordsStayIn: (language: string): string =>
      `The words are in ${language}. Their language is chosen in Words.`,
    language: 'Language',
    figure: 'Figure',
    figures: { gallows: 'Gallows', balloons: 'Balloons', robot: 'Robot' } satisfies Record<
      FigureKind,
      string
    >,
    keyLayout: 'Keyboard',
    keyLayouts: { alphabetical: 'Alphabetical', qwerty: 'QWERTY' },
  },
};

export const useMessages = messagesHook(en);
