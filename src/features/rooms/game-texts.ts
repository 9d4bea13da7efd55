import { msg } from '@lingui/core/macro';

export const GAME_TEXTS = {
  words: {
    title: msg`Words`,
    detail: msg`Everyone gets the same word at once, on their own phone.`,
    briefing: msg`Everyone gets the same word. Answer on your phone.`,
  },
  together: {
    title: msg`Hey! Wake Up!`,
    detail: msg`Right answers earn nudges, and the whole class spends them to keep one classroom awake.`,
    briefing: msg`A right answer earns a nudge. Look up, and keep every desk above its line together.`,
  },
  who: {
    title: msg({ context: 'name of a game', message: `Who is this?` }),
    detail: msg`An icebreaker: a face from your class, and four names to choose from.`,
    briefing: msg`Look at the face on the big screen, and press the shape beside the right name.`,
  },
};
