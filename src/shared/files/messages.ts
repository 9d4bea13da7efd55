import { messagesHook } from '../i18n/translation';

export const en = {
  refusals: {
    'not-a-picture': 'This is not a picture that the browser can open.',
    heic: 'This is a HEIC photo, which only Safari opens. Export it as a JPEG, or on an iPhone choose Settings, Camera, Formats, Most Compatible.',
    'photo-too-large': 'A photo can be 30 MB at most.',
    'photo-too-many-pixels': 'A photo can be 100 megapixels at most.',
    'not-a-table': 'This file is not a list that can be read. Save it as CSV or .xlsx.',
    'old-excel':
      'This is an old Excel file. Open it in Excel, choose File, Save As, and pick Excel Workbook (.xlsx).',
    locked: 'This file has a password. Save a copy without one.',
    'list-too-large': 'A class list can be 5 MB at most.',
    'too-many-people': 'A class list can hold 2,000 people at most.',
    'no-names': 'No names were found in this list.',
    'empty-class': 'A class needs at least one person. Add a list, photos or names first.',
    offline: 'The file could not be made. Check your connection, then reload.',
    'pack-too-large': 'A word list can be 2 MB at most.',
    'too-many-words': 'A word list can hold 10,000 entries at most.',
    'no-words': 'No words that can be played were found.',
    'archive-damaged': 'This zip or workbook is damaged or cut short. Download it again.',
    'archive-too-large': 'A zip or workbook can unpack to 2 GB at most.',
    'archive-too-many-entries': 'A zip or workbook can hold 5,000 entries at most.',
    unreadable:
      'This file could not be read. Check your connection, and that the file is still there.',
    'file-too-large': 'A backup or class file can be 300 MB at most.',
    'file-too-deep':
      'This file nests its data more than 32 levels deep, which no backup or class file does. Get a fresh copy of it.',
    'file-damaged': 'This file is damaged or cut short. Get a fresh copy of it.',
    'file-newer':
      'This file was saved by a newer version of Neon Recess. Reload to update, then try again.',
    'not-a-backup': 'This is not a Neon Recess backup.',
    'is-a-backup': 'This is a backup. Open it under Your data, at the foot of the home screen.',
    'is-a-class': 'This is one class, not a backup. Open it under Classmates, New class.',
    'link-damaged':
      'This link is cut short or damaged. Ask for it again, and open the whole of it.',
    'link-newer': 'This link was made by a newer version of Neon Recess. Reload to update.',
    'pdf-unreadable': 'This PDF could not be read.',
    'pdf-old-browser':
      'This browser is too old to read a PDF. Use Safari 16.4, Chrome 111, Firefox 119 or later, or bring a list and photos instead.',
    'pdf-too-large': 'A PDF can be 100 MB and 500 pages at most.',
    'link-too-long':
      'That is too much for one link, which can be 8,000 characters. Choose fewer words.',
    'wrong-key':
      'The server’s copy does not match this link, so it is not safe to use. Ask your teacher for the link again.',
    'no-answer': 'The server did not answer. Check the connection and try again.',
    'bad-request': 'The server did not understand. Reload to update, then try again.',
    'too-many-requests': 'The server has had too many requests from here. Try again in a minute.',
    'server-error': 'The server has a fault just now. Your connection is fine.',
    'too-large': 'This is too large for the server to take.',
    'no-such-box': 'Nothing has this code. It may be mistyped, closed or too old.',
    'not-owner': 'The server says that this belongs to someone else.',
    'staff-only': 'On this server, that needs the staff passcode.',
    'box-full': 'The server has taken as many of these as it can. Tell your teacher.',
    'store-full': 'The server is full. Tell whoever looks after it.',
  },

  reading: {
    preview: 'Preview',
    line: (line: number): string => `Line ${line}`,
    showMore: 'Show more',
  },

  notSaved: {
    full: 'Not saved: this device is out of space. Nothing was changed. Free some space and try again.',
    unavailable:
      'Not saved: this browser’s storage is full, blocked or out of reach. Nothing was changed.',
    gone: 'Not saved: it has been deleted in another tab.',
    newer: 'Not saved: a newer version of the game has changed this. Reload to update.',
  },
};

export const useMessages = messagesHook(en);
