import { messagesHook } from '../../../shared/i18n/translation';
import { en as words } from '../messages';

export const en = {
  journal: {
    statistics: 'Statistics',
    played: 'Words played',
    won: 'Words won',
    recent: 'Recent scores',
    byCategory: 'Wins by category',
    noRuns: 'Finish a run, and its score appears here.',
    noWords: 'Play a word, and it is counted here.',
    notebookDetail: 'Each word that you miss is kept here until you solve it.',
    learnThese: 'Learn these words',
    emptyNotebook: 'It is empty. No word has got away!',
    forget: (word: string): string => `Forget ${word}`,
  },
};

export const useMessages = messagesHook({ ...words, ...en });
