import { msg } from '@lingui/core/macro';

/** What End the game asks first. */
export const ENDING_QUESTIONS = {
  asking: msg`This question will not count, unless you show its answer first. The rest will not be played.`,
  between: msg`The rest of this game will not be played.`,
};
