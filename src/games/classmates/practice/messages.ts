import { grammarOf } from '../../../shared/i18n/grammar';
import { messagesHook } from '../../../shared/i18n/translation';
import { en as classmates } from '../messages';

const { count } = grammarOf('en');

export const en = {
  practice: {
    todayLink: (minutes: number): string => (minutes > 0 ? `Today: ${minutes} min` : 'Today: done'),
    minutes: (minutes: number): string => `About ${count(minutes, 'minute', 'minutes')} today`,
    minutesLeft: (minutes: number): string =>
      `About ${count(minutes, 'minute', 'minutes')} left for today.`,
    doneToday: 'Done for today',
    comeBack: 'Names stick best overnight. Come back tomorrow.',
    keepGoing: 'Keep going',
    missed: 'Missed',
    due: 'To review',
    newFaces: 'New',
    answerBy: 'How you answer',
    ways: { typed: 'Type it', aloud: 'Say it aloud' },
    knownOf: (known: number, all: number, met: number): string =>
      `You know ${known} of ${all}.${met > known ? ` You are learning ${met - known}.` : ''}`,
    standings: { known: 'Known', shaky: 'Learning', new: 'New' },
    dueToday: 'Due today',
    date: 'Know them by',
    dateDetail: 'Optional. The new faces are spread over the days until then.',
    sameDate: 'Same date for the rest',
    badDate: 'Choose a date from today to a year from now.',
    course: {
      done: 'You know them all.',
      onCourse: (faces: number): string =>
        faces > 0
          ? `On course, at ${count(faces, 'new face', 'new faces')} a day.`
          : 'On course. You have met everyone.',
      steep: (faces: number): string =>
        `Not on course: ${count(faces, 'new face', 'new faces')} a day here, and over 50 in all, is more than will stick. Try a later date.`,
      behind: (expected: number, all: number): string =>
        `Behind by ${count(all - expected, 'name', 'names')}: at this rate you will know ${expected > 0 ? `about ${expected} of ${all}` : 'none'} on the date.`,
      late: 'The date has passed. Choose a new one, or carry on without.',
    },
    progress: 'This practice',
    newFace: 'New face',
    compare: 'You mixed these two up. What tells them apart?',
    sayItAloud: 'Say the name, then look.',
    showName: 'Show name',
    knewIt: 'Knew it',
    missedIt: 'Missed it',
    seeProgress: 'See my progress',
    rules: [
      'You meet a new face, then pick it, then name it.',
      'What you missed comes first next time. Every answer is saved, so leave whenever you like.',
      'Two people whom you mix up are shown side by side, then offered against each other.',
      'Saying names aloud is quicker than typing. Mark yourself with a tap, or with 1 for missed and 2 for knew.',
      'A name comes back just before you would forget it.',
    ],
  },
};

export const useMessages = messagesHook({ ...classmates, ...en });
