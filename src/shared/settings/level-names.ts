import { msg } from '@lingui/core/macro';

export const LEVEL_NAMES = { easy: msg`Easy`, medium: msg`Medium`, hard: msg`Hard` };
