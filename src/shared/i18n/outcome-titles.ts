import { msg } from '@lingui/core/macro';

export const OUTCOME_TITLES = { won: msg`You got it!`, lost: msg`Not this time` };
