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
    fileDetail: 'Text, CSV or Excel.',
    save: 'Save pack',
    edit: 'Edit',
    delete: (name: string): string => `Delete ${name}`,
    reallyDelete: (name: string): string => `Delete ${name} and its words? This cannot be undone.`,
    words: (words: number): string => count(words, 'word', 'words'),
    nothingYet: 'Your words will appear here.',
    andMore: (words: number): string => `And ${count(words, 'more word', 'more words')}.`,
    hintHidden: '(This hint has the word in it, so it will not be shown.)',
    unplayable: (lines: number): string => `${count(lines, 'entry', 'entries')} cannot be played`,
    problems: {
      'nothing-to-guess': 'it has no letter to guess.',
      'too-long': 'it is longer than 60 characters.',
      'hint-too-long': 'its hint is longer than 300 characters.',
      repeated: 'it is already in the list.',
    },
    link: 'Pack link',
    invitation: (name: string): string => `Words to play: ${name}`,
    tooLong: 'This pack is too long for a link or a QR code. Send the file instead.',
    export: 'Export as CSV',
    header: ['word', 'hint'],
    received: (words: number): string => `Someone has sent you ${count(words, 'word', 'words')}.`,
    sameName: (words: number): string =>
      `You already have a different pack of this name, with ${count(words, 'word', 'words')}.`,
    replace: 'Replace it and play',
    keepBoth: 'Keep both',
    keepAndPlay: 'Play',
  },
};

export const useMessages = messagesHook({ ...words, ...sharing, ...files, ...en });
