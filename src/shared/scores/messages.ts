import { messagesHook } from '../i18n/translation';

export const en = {
  waitingScores: {
    unsaved: (score: string, board: string): string =>
      `You scored ${score} in ${board}, and it is not on the leaderboard yet.`,
    discard: 'Do not save it',
    sentAs: (name: string): string => `The ranked score of “${name}” is not on the shared board.`,
  },
};

export const useMessages = messagesHook(en);
