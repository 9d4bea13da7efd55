import * as v from 'valibot';
import { withGaps } from '../../questions/pick';
import { pickOfFour } from '../../rounds/pick';
import { count, languageTag, outcomeOrNull, textOrNull, texts } from '../../schemas';
import { hasClue, type Card } from '../../study/cards';
import { cardSchema, imageSchema } from '../../study/entry-schema';
import { HOST, type RoomRules } from '../round';
import { MAX_ROUNDS } from '../setup';
import { reduceTogether, startTogether, worthOfNudge, type Together } from './lesson';
import type { LessonPlayer } from './pupil';

const POINTS_FOR_NUDGE = 10;

const setupSchema = v.object({
  game: v.literal('together'),
  cards: v.pipe(v.array(cardSchema), v.minLength(1), v.maxLength(MAX_ROUNDS)),
  seed: count,
});

/** The classroom that the projector shows. */
const sharedLesson = v.object({
  students: v.array(v.object({ who: count, energy: count, nudges: count })),
  yawning: v.nullable(count),
  /** What a nudge gives just now. */
  worth: count,
  outcome: outcomeOrNull,
});

/** A player's own question. */
const asked = v.object({
  turn: count,
  options: texts,
  picked: textOrNull,
  answer: textOrNull,
  picture: v.optional(v.string()),
  image: v.optional(imageSchema),
  gapped: textOrNull,
});

const detailSchema = v.object({
  game: v.literal('together'),
  language: languageTag,
  hintLanguage: languageTag,
  ...sharedLesson.entries,
  /** Null for the host. */
  asked: v.nullable(asked),
});

export type TogetherSetup = v.InferOutput<typeof setupSchema>;
export type SharedLesson = v.InferOutput<typeof sharedLesson>;
export type Asked = v.InferOutput<typeof asked>;
export type TogetherDetail = v.InferOutput<typeof detailSchema>;

/** Hey! Wake Up!, played by a whole class. It is one long round. */
export const togetherRules: RoomRules<TogetherSetup, TogetherDetail, Together> = {
  setupSchema,
  detailSchema,
  isWhole: true,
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
