import { en as files } from '../../../shared/files/messages';
import { grammarOf } from '../../../shared/i18n/grammar';
import { messagesHook } from '../../../shared/i18n/translation';
import { en as sharing } from '../../../shared/sharing/messages';
import { en as words } from '../messages';

const { count } = grammarOf('en');

export const en = {
  packs: {
    title: 'Word packs',
    new: 'New pack',
    newDetail:
      'Type, paste or open a spelling list. Then play it, or send it to a class with a QR code.',
    myWords: 'My words',
    name: 'Pack name',
    entries: 'Words',
    entriesDetail:
      'One word or phrase on each line. For a hint, write: otter - It floats on its back.',
    file: 'Choose or drop a file',
    fileDetail: 'Text, Word, CSV or Excel.',
    settings: 'Accents and supports',
    accentsCount: 'Accents count',
    accentsDetail: 'When this is off, “cafe” is right for “café”.',
    supportsDetail: 'These supports go with the pack, to everyone who has its link.',
    starters: 'Or try one of these',
    save: 'Save pack',
    open: 'Games, homework and sheets',
    edit: 'Edit',
    delete: (name: string): string => `Delete ${name}`,
    reallyDelete: (name: string): string => `Delete ${name} and its words? This cannot be undone.`,
    words: (words: number): string => count(words, 'word', 'words'),
    nothingYet: 'Your words will appear here.',
    andMore: (words: number): string => `And ${count(words, 'more word', 'more words')}.`,
    hintHidden: '(This hint has the word in it, so it will not be shown.)',
    hintLanguage: 'Language of the hints',
    noKeys: (language: string): string =>
      `Hangman cannot play these ${language} words, as it has no keys for them. Its keys are Latin, Greek or Cyrillic letters, and follow the language of the pack.`,
    fewKeys: (words: number, language: string): string =>
      `Hangman will skip ${count(words, 'word', 'words')} that its ${language} keys cannot spell.`,
    column: (place: number, name: string): string => name || `Column ${place}`,
    roles: {
      word: 'Word',
      hint: 'Hint',
      also: 'Other answers',
      sentence: 'Sentence',
      picture: 'Emoji',
      option: 'Quiz option',
      skip: 'Not used',
    },
    doubts: {
      pairs: {
        notice: 'Not sure about this list. Each line was read as a word and its hint.',
        otherwise: 'They are all words',
      },
      grid: {
        notice: 'Not sure about this list. Every column was read as words.',
        otherwise: 'The second column is hints',
      },
    },
    swap: 'Swap word and hint',
    splitAtSlashes: 'Split words at a slash (/)',
    splitAtSpaces: 'Split lines at spaces',
    leftOut: (lines: number): string => `${count(lines, 'line', 'lines')} left out`,
    bringBack: 'Bring back',
    correct: 'Correct',
    why: {
      setting: 'it looks like a setting of the file',
      header: 'it looks like the names of columns',
      heading: 'it looks like a heading or an instruction',
      total: 'it looks like a total',
      joined: 'it was joined to the hint above',
      'no-word': 'it has no letter to guess',
      'too-long': 'it is longer than 60 characters',
      'hint-too-long': 'its hint or sentence is longer than 300 characters',
      repeated: 'it is already in the list',
    },
    link: 'Pack link',
    invitation: (name: string): string => `Words to play: ${name}`,
    tooLong: 'This pack is too long for a link or a QR code. Send the file instead.',
    export: 'Export as CSV',
    /** They head an export's columns and label an entry's tags, so the reader must know them. */
    fields: { word: 'word', hint: 'hint', also: 'also', sentence: 'sentence', picture: 'emoji' },
    received: (words: number): string => `Someone has sent you ${count(words, 'word', 'words')}.`,
    sameName: (words: number): string =>
      `You already have a different pack of this name, with ${count(words, 'word', 'words')}.`,
    replace: 'Replace it',
    keepBoth: 'Keep both',
  },
};

export const useMessages = messagesHook({ ...words, ...sharing, ...files, ...en });
