import type { Support } from '../../engine/supports';
import { messagesHook } from '../i18n/translation';

export const en = {
  supports: {
    title: 'Supports',
    names: {
      noClock: 'Relaxed: no clock',
      clueShown: 'Always show the clue',
      clueAloud: 'Read the clue aloud',
      plainType: 'Plain, large letters',
      gentleFigure: 'A gentle figure',
    } satisfies Record<Support, string>,
    noClockDetail: 'All the time you like. These games are not ranked.',
    noVoice: 'This needs sound, and a voice on the device for the clue’s language.',
    fromPack: (names: string[]): string => `This pack always has: ${names.join('; ')}.`,
  },
};

export const useMessages = messagesHook(en);
