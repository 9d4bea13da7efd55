import { grammarOf } from '../i18n/grammar';
import { messagesHook } from '../i18n/translation';

const { count, list } = grammarOf('en');

export const en = {
  reports: {
    results: 'Results',
    way: 'Way to play',
    pupil: 'Pupil',
    grades: { first: 'Right first time', later: 'Right in the end', 'not-yet': 'Not yet' },
    notAsked: 'Not asked',
    help: 'Press a mark to see what was typed, or a name to correct it.',
    attempt: (number: number): string => `Attempt ${number}`,
    flags: {
      late: 'Late',
      'too-early': 'Dated before it was set',
      'marks-missing': 'Marks missing',
    },
    tooEarly: (date: string): string =>
      `It is dated ${date}, before the homework was set. The clock of the pupil’s device was wrong, or the result was altered.`,
    marksMissing: 'Some words that were set have no mark, so the result may have been altered.',
    notes: 'Notes',
    unmatched: 'Not matched',
    hardest: 'Hardest words',
    noneHard: 'Everyone got every word right first time.',
    missedBy: (missed: number, asked: number): string => `${missed} of ${asked} missed it`,
    slip: (typed: string): string => `“${typed}”`,
    missing: (pupils: number): string => `Not handed in: ${pupils}`,
    allIn: 'Everyone has handed in.',
    tookPart: {
      homework: (pupils: number): string =>
        pupils === 0
          ? 'Nobody has handed in yet'
          : `${count(pupils, 'pupil has', 'pupils have')} handed in`,
      room: (pupils: number): string => count(pupils, 'player', 'players'),
    },
    handedInOf: (pupils: number, of: number): string => `${pupils} of ${of} handed in`,
    namesUnmatched: (names: number): string => `${count(names, 'name', 'names')} to match`,
    names: list,
    typedInstead: 'Given instead',
    typedName: (name: string, date: string): string => `Handed in as “${name}” on ${date}.`,
    who: 'Who is this?',
    nobody: 'Nobody in the class',
    remove: 'Remove this result',
    reallyRemove: (name: string): string => `This result of ${name} will be taken off the report.`,
    print: 'Print',
    export: 'Export as CSV',
    columns: ['Pupil', 'Name given', 'Attempt', 'Date', 'Way to play', 'Right first time', 'Asked'],
  },
};

export const useMessages = messagesHook(en);
