import { msg } from '@lingui/core/macro';

export const SOUND_NAMES = { sound: msg`Sound`, effects: msg`Effects`, music: msg`Music` };
