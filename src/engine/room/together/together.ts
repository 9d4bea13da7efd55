import type { Outcome } from '../../game';
import type { LanguageTag } from '../../languages';
import { withGaps } from '../../questions/pick';
import { pickOfFour, type PickView } from '../../rounds/pick';
import { type Card, hasClue } from '../../study/cards';
import type { EntryImage } from '../../study/entry-image';
import { HOST, type RoundGame } from '../round';
import type { Desk } from './desks';
import {
  reduceTogether,
  startTogether,
  worthOfNudge,
  type Together,
  type TogetherSetup,
} from './lesson';
import type { LessonPlayer } from './pupil';

const POINTS_FOR_NUDGE = 10;

/** A player's own question. */
export interface Asked extends Omit<PickView, 'verdict'> {
  turn: number;
  picture?: string;
  image?: EntryImage;
  gapped: string | null;
}

/** The classroom that the projector shows. */
export interface SharedLesson {
  students: (Desk & { nudges: number })[];
  yawning: number | null;
  /** What a nudge gives just now. */
  worth: number;
  outcome: Outcome | null;
}

export interface TogetherDetail extends SharedLesson {
  game: 'together';
  language: LanguageTag;
  hintLanguage: LanguageTag;
  /** Null for the host. */
  asked: Asked | null;
}

/** Hey! Wake Up!, played by a whole class. It is one long round. */
export const together: RoundGame<TogetherSetup, Together, TogetherDetail> = {
  start: startTogether,
  reduce: reduceTogether,
  isOver: ({ outcome }) => outcome !== null,
  tickAt: ({ second }) => (second + 1) * 1000,

  statusOf({ pupils, outcome }, id) {
    const pupil = pupils[id];
    if (!pupil) return null;
    const { nudges, nudgedAt, words } = pupil;
    const score = nudges * POINTS_FOR_NUDGE;
    return { score, solved: nudges, ms: nudgedAt, done: outcome !== null, progress: null, words };
  },

  view(lesson, id = HOST) {
    const { cards, desks, nudges, pupils, outcome } = lesson;
    const pupil = pupils[id];
    const card = pupil && cards[pupil.queue[0] ?? 0];
    const { language = 'en', hintLanguage = language } = card ?? cards[0] ?? {};
    return {
      hint: card?.hint ?? null,
      answer: null,
      board: null,
      round: {
        game: 'together',
        language,
        hintLanguage,
        students: desks.students.map(({ who, energy }, seat) => ({
          who,
          energy: Math.floor(energy),
          nudges: nudges[seat] ?? 0,
        })),
        yawning: desks.yawning,
        worth: Math.max(1, Math.round(worthOfNudge(lesson))),
        outcome,
        asked: card ? askedOf(pupil, card) : null,
      },
    };
  },
};

function askedOf({ turn, question }: LessonPlayer, card: Card): Asked {
  const { options, picked, answer } = pickOfFour.view(question);
  const gapped = hasClue(card) ? null : withGaps(card.word);
  return { turn, options, picked, answer, picture: card.picture, image: card.image, gapped };
}
