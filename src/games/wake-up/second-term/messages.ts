import type { Fault } from '../../../engine/wake-up/second-term/lesson-view';
import { grammarOf } from '../../../shared/i18n/grammar';
import { messagesHook } from '../../../shared/i18n/translation';
import { en as wakeUp } from '../messages';

const { count } = grammarOf('en');

/** Each is one sentence, and is given whoever was asleep. */
const faults: Record<Fault, (who: string) => string> = {
  idle: () => 'Your bolts sat full and no more could come, so spend them sooner.',
  spilled: () => 'Too many bolts went on students who were wide awake already.',
  nudged: () => 'One nudge at a time could not keep up, so try your other tools.',
  'short-note': () => 'Your notes reached too few, so wait until more sleepy neighbours link up.',
  quiet: () => 'A chatterbox left the green and went quiet, so the neighbours sank.',
  snored: () => 'The snoring dragged the neighbours down, so nudge a snorer first.',
  fumes: () => 'Clouds dropped on desks that you had not reached in time.',
  noisy: () => 'Noise kept turning her round, and no bolts come while she looks.',
  seen: () => 'You moved while she was looking, and she took your bolts.',
  turned: (who) => `The noise made her turn round, and she caught ${who}.`,
  close: (who) => `So close, but the bell rang before you got to ${who}.`,
};

export const en = {
  secondTerm: {
    rules: ([two, three]: readonly [number, number]): string[] => [
      'Pick a tool, then a desk. On a keyboard, Q, W, E and R pick tools, and numbers pick desks.',
      'Tools cost bolts. You get one every two seconds, and one a second near the end. You can hold five.',
      'Where there is a noise bar, filling it turns the teacher round. She catches anyone asleep, and takes your bolts if you move.',
      'At the bell, every meter must be at the middle line or above.',
      'Each second, a green meter scores 10 and a yellow one 5, unless she is looking.',
      `A pass earns one star. Here, ${two} points earn two, and ${three} earn three.`,
    ],
    you: 'You',
    toolbox: 'Tools',
    tools: { nudge: 'Nudge', plane: 'Plane', note: 'Note', window: 'Window' },
    bolts: (bolts: number): string => count(bolts, 'bolt', 'bolts'),
    refusals: { 'too-dear': 'Not enough bolts.', seen: 'She saw that, and took your bolts.' },
    traits: {
      plain: '',
      heavy: wakeUp.wakeUp.heavySleeper,
      chatterbox: 'chatterbox',
      snorer: 'snorer',
    },
    lifted: 'perking up',
    dragged: 'being dragged down',
    clouded: 'under a cloud',
    noise: (percent: number): string => `Noise ${percent}%`,
    drumsIn: (seconds: number): string => `Drums in ${seconds}`,
    drumming: 'Drums!',
    seating: (rows: number, columns: number): string => `${rows} rows of ${columns} desks.`,
    fading: (who: string): string => `Chatterbox tiring: ${who}.`,
    drooping: (who: string): string => `Snorer drooping: ${who}.`,
    bored: (who: string): string => `Bored: ${who}.`,
    clouds: (who: string): string => `Cloud over ${who}.`,
    nextStar: (points: number): string => `Next star at ${points} points.`,
    faults,
    summer: {
      dozing: 'Shh…',
      story: 'The last bell has rung, and you kept everyone awake. Well, nearly everyone.',
      wake: 'Hey! Wake up!',
      report: 'Your report',
      comments: [
        '“I was only resting my eyes! You got the whole class to summer. Off you go and enjoy it.”',
        '“I was only resting my eyes! A sharp mind and a fine paper plane. I saw every one, you know.”',
        '“I was only resting my eyes! Top marks in every lesson. Next year, you can teach and I will nap.”',
      ],
      picture: {
        dozing: 'The class is out on the field in party hats. The teacher has fallen asleep.',
        woken: 'The teacher wakes up beaming, and the whole class cheers.',
      },
    },
  },
};

export const useMessages = messagesHook({ ...wakeUp, ...en });
