import { en as files } from '../../../shared/files/messages';
import { grammarOf } from '../../../shared/i18n/grammar';
import { messagesHook } from '../../../shared/i18n/translation';
import { en as classmates } from '../messages';

const { count, list } = grammarOf('en');

export const en = {
  importing: {
    myClass: 'My class',
    drop: 'Choose or drop files',
    dropDetail:
      'A class list (CSV, Excel or text), photos, a zip, a PDF photo roster or a class file, in any mix. You can paste too.',
    type: 'Type or paste names',
    folder: 'Choose a folder',
    names: 'Names',
    namesDetail: 'One on each line, or cells copied from a spreadsheet.',
    add: 'Add',
    reading: 'Reading the files',
    skipped: (files: string[]): string =>
      files.length > 0 ? `Skipped: ${files.join(', ')}` : 'Nothing was added',
    previewDetail: 'This is what will be saved. Press anyone to correct them.',
    newcomer: 'New',
    unchanged: 'Unchanged',
    changed: 'Changed',
    unlisted: 'Not in the list',
    unlistedDetail:
      'They may have left. They stay in the class, with their photos, unless you remove them.',
    changes: (people: number): string => `Changes · ${people}`,
    refuse: 'Refuse',
    accept: 'Accept',
    wrongPhoto: 'Wrong photo',
    leaveOut: 'Leave out',
    unplaced: (photos: number): string => `${count(photos, 'photo', 'photos')} to place`,
    unplacedDetail:
      'Press a photo to say whose it is, or drag it onto a person. Any that are left here are not saved.',
    unplacedLost: 'A photo that belongs to nobody is not saved.',
    saveWithout: 'Save anyway',
    place: (photo: string): string => `Place ${photo}`,
    whose: 'Whose photo is this?',
    person: 'Person',
    someoneNew: 'Someone new',
    hasPhoto: 'has a photo',
    leftOut: (rows: number): string => `Left out · ${rows}`,
    reasons: {
      'no-name': 'there is no name.',
      'not-a-person': 'this does not look like a person.',
      'test-account': 'a test or preview account.',
      deleted: 'marked as deleted or gone.',
      staff: 'a teacher or an organiser.',
      duplicate: 'the same name with the same ID or e-mail, so taken once.',
      'name-too-long': 'a name can be 80 characters at most.',
      removed: 'you took them out of this class before.',
      'by-you': 'you left them out.',
    },
    inGroup: (group: string): string => `in another group, ${group}.`,
    bringBack: 'Bring back',
    pasted: 'the pasted list',
    columnsOf: (file: string): string => `Columns of ${file}`,
    column: (place: number): string => `Column ${place}`,
    otherColumns: (columns: number): string => count(columns, 'other column', 'other columns'),
    noNameColumn: 'No column looks like names. Say which one holds them.',
    dropList: 'Do not use this list',
    meanings: {
      ignore: 'Not used or kept',
      whole: 'Whole name',
      given: 'Given name',
      family: 'Family name',
      preferred: 'Preferred name',
      nickname: 'Nickname',
      note: 'How to say it',
      pronouns: 'Pronouns',
      username: 'Username',
      email: 'E-mail (only to match)',
      id: 'ID',
      group: 'Group',
      role: 'Role',
      status: 'Status',
      photo: 'Photo file',
    },
    split: 'Make a class for each group',
    groups: (groups: string[]): string => `The groups are ${list(groups)}.`,
    summary: (people: number, photos: number): string =>
      `${count(people, 'person', 'people')}, ${count(photos, 'photo', 'photos')}`,
  },
};

export const useMessages = messagesHook({ ...classmates, ...files, ...en });
