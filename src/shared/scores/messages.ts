import { grammarOf } from '../i18n/grammar';
import { messagesHook } from '../i18n/translation';

const { count } = grammarOf('en');

export const en = {
  waitingScores: {
    unsaved: (score: string, board: string): string =>
      `You scored ${score} in ${board}, and it is not on the leaderboard yet.`,
    discard: 'Do not save it',
    more: (scores: number): string =>
      `${count(scores, 'more score is', 'more scores are')} waiting.`,
    discardAll: 'Save none of them',
    sentAs: (name: string): string => `The ranked score of “${name}” is not on the shared board.`,
  },

  boards: {
    allBoards: 'All boards',
    game: 'Game',
    board: 'Board',
    empty: 'No scores here yet. Be the first!',
    outOf: 'Out of',
    export: 'Export as CSV',
    remove: (name: string, score: string): string => `Remove ${name}, ${score}`,
    clear: 'Clear this board',
    clearAll: 'Clear all boards',
    cannotUndo: 'This cannot be undone.',
    save: 'Save score',
    failed: 'Not saved: this browser’s storage is full or blocked.',
    saved: (rank: number): string => `Saved! You are number ${rank}.`,
    see: 'See the leaderboard',
    whose: 'Scores from',
    places: { device: 'This device', shared: 'Everyone' },
    when: 'Period',
    periods: { today: 'Today', week: 'This week', all: 'All time' },
    refresh: 'Refresh',
    deliveries: {
      sent: 'It is on the shared board!',
      waiting: 'Not on the shared board yet. It will be sent as soon as the server can take it.',
      'too-fast': 'The shared board refused it: the game was faster than a person can play.',
      refused: 'The shared board refused it: the server could not check this game.',
    },
  },
};

export const useMessages = messagesHook(en);
