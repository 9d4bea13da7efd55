import type { AnyLevelId } from '../../engine/wake-up/level-ids';
import { clock, grammarOf } from '../../shared/i18n/grammar';
import { en as core } from '../../shared/i18n/messages';
import { messagesHook } from '../../shared/i18n/translation';

const { count, list } = grammarOf('en');

export const en = {
  wakeUp: {
    ...core.site.games.wakeUp,
    rules: [
      'Everyone gets sleepier every second. Tap a student, or press the number on their desk, to wake them a little.',
      'When the teacher turns round, every meter must be at the middle line or above.',
      'Each second, you score 10 points for every student who is awake.',
      'A pass earns one star. 60% of the possible points earns two, and 90% earns three.',
    ],
    looks: ['Bright', 'Calm', 'Bored', 'Nodding', 'Dozing', 'Snoring'],
    /** In the order of the cast. */
    names: ['Zuri', 'Finn', 'Amina', 'Mateo', 'Elsa', 'Kofi', 'Mei', 'Oliver', 'Priya', 'Nico'],
    levels: 'Levels',
    terms: { first: 'First term', second: 'Second term' },
    termDetails: {
      first: 'Won with quick fingers.',
      second: 'Won by thinking. Speed is no use here.',
    },
    firstTermRules: 'How to play the first term',
    lastDay: 'The last day',
    yourStudent: 'Your student',
    levelName: (id: AnyLevelId): string => (id === 'detention' ? 'Detention' : `Level ${id}`),
    lessons: {
      1: {
        title: 'First bell',
        idea: 'Tap sleepy students, or press their numbers. Keep every meter above its line until the teacher turns round.',
      },
      2: { title: 'Monday', idea: 'The same four, after a long weekend. They start out sleepier.' },
      3: {
        title: 'Long division',
        idea: 'Six students and a longer lesson. Go for the sleepiest first.',
      },
      4: {
        title: 'After lunch',
        idea: 'Eight full tummies, and one is already nodding. Your taps are stronger now.',
      },
      5: {
        title: 'Full house',
        idea: 'Ten students for a whole minute, and half of them are asleep already.',
      },
      6: {
        title: 'The impossible one',
        idea: 'Almost everyone is asleep before it starts. They say that it cannot be done.',
      },
      7: {
        title: 'The glance',
        idea: 'When the teacher stops writing, you have three seconds. Then she looks round, and anyone asleep is caught.',
      },
      8: {
        title: 'Heavy sleepers',
        idea: 'The three in nightcaps get sleepy twice as fast. Keep an eye on them.',
      },
      9: {
        title: 'Catching yawns',
        idea: 'Quick, tap a yawning student three times in a row, or the yawn spreads and their neighbours lose 20.',
      },
      10: {
        title: 'Coffee break',
        idea: 'Tap whoever has the coffee three times in a row before it goes cold, and their whole row gains 20.',
      },
      11: {
        title: 'Film day',
        idea: 'While the film is on, the meters go dark. Watch their faces instead.',
      },
      12: {
        title: 'The big test',
        idea: 'When the teacher listens, hands off! A tap then takes energy away. Mind the two nightcaps, too.',
      },
      13: {
        title: 'Art room',
        idea: 'A nudge costs a bolt, and bolts come back slowly. Spend them on whoever needs one.',
      },
      14: {
        title: 'Sports hall',
        idea: 'Pick the paper plane, then a desk. For two bolts it wakes the whole row.',
      },
      15: {
        title: 'Canteen',
        idea: 'Keep a chatterbox’s meter green, and the neighbours wake up for free.',
      },
      16: {
        title: 'Library',
        idea: 'A note is passed from one sleepy neighbour to the next. Wait for a long chain.',
      },
      17: {
        title: 'Coach trip',
        idea: 'A snorer drags the neighbours down, and only a nudge gets past those earmuffs.',
      },
      18: {
        title: 'Science lab',
        idea: 'Reach whoever is under a cloud before it drops, and it blows away.',
      },
      19: {
        title: 'Greenhouse',
        idea: 'A window wakes half the class, but it creaks. Fill the noise bar and she turns round.',
      },
      20: {
        title: 'Music room',
        idea: 'Save up for the drums: while they play, she cannot hear the window.',
      },
      21: {
        title: 'Prize day',
        idea: 'One last, long speech, and every trick that you know. Get them all to summer!',
      },
      detention: {
        title: 'How long can you last?',
        idea: 'It never ends, and they get sleepier and sleepier. The teacher keeps looking round, until someone is caught.',
      },
    } satisfies Record<AnyLevelId, { title: string; idea: string }>,
    facts: (students: number, seconds: number | null): string =>
      `${count(students, 'student', 'students')} · ${seconds === null ? 'endless' : count(seconds, 'second', 'seconds')}`,
    moments: {
      ready: 'Get ready!',
      lesson: 'Wake them up!',
      glance: 'She’s about to look!',
      glanced: 'Phew!',
      film: 'Film time!',
      'hush-coming': 'Get ready to stop…',
      hush: 'Shh! No taps!',
      watching: 'Sit still!',
      'final-push': 'Double bolts!',
    },
    relaxed: 'Relaxed pace',
    relaxedDetail: 'Half speed, from the next start. It earns stars, but is not ranked.',
    notRanked: 'Relaxed games are not ranked.',
    start: 'Start',
    retry: 'Retry',
    nextLevel: 'Next level',
    classroom: 'Classroom',
    desk: (key: string): string => `Desk ${key}`,
    heavySleeper: 'heavy sleeper',
    atDesk: (name: string, key: string): string => `${name} at desk ${key}`,
    several: list,
    desks: (keys: string[]): string => `desks ${list(keys)}`,
    asleep: (who: string): string => `Asleep: ${who}.`,
    allAwake: 'Everyone is awake.',
    yawning: (who: string): string => `${who} is yawning.`,
    hasCoffee: (who: string): string => `${who} has the coffee.`,
    passed: 'Wide awake!',
    caught: 'Caught napping!',
    survived: (seconds: number): string => `You lasted ${clock(seconds)}`,
  },
};

export const useMessages = messagesHook(en);
