import { messagesHook } from '../i18n/translation';

export const en = {
  answering: {
    check: 'Check',
    noIdea: 'No idea',
    specialLetters: 'Special letters',
  },
  contest: {
    word: 'Word',
    nextWord: 'Next word',
    toPodium: 'To the podium',
    winners: (names: string[]): string =>
      names.length === 1 ? `Well done, ${names[0]}!` : 'It’s a tie!',
    reallyEnd: 'No more words will be played.',
  },
};

export const useMessages = messagesHook(en);
