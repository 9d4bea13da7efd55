import * as v from 'valibot';
import { ROOM_PHASES } from '@/engine/room/room';
import type { HostView, PlayerView, RoomView } from '@/engine/room/room-view';
import { ROOM_RULES } from '@/engine/room/rules';
import { outcomeOrNull as outcome, textOrNull, texts } from '@/engine/schemas';
import { cardSchema } from '@/engine/study/entry-schema';
import { roomOptionsSchema, sealingSchema } from './room-setup';
import { amount, count, languageTag } from './schemas';

const slot = v.object({
  text: v.string(),
  state: v.picklist(['hidden', 'given', 'found', 'missed']),
  justScored: count,
});
const slots = v.array(v.array(slot));

const board = v.object({
  alphabet: languageTag,
  words: slots,
  guesses: v.array(v.object({ letter: v.string(), right: v.boolean() })),
  missesAllowed: count,
  missesLeft: count,
  streak: count,
  bestStreak: count,
  points: count,
  timeLeftMs: v.nullable(amount),
  outcome,
  answer: textOrNull,
});

const round = v.union(Object.values(ROOM_RULES).map(({ detailSchema }) => detailSchema));

const common = {
  game: v.string(),
  rules: roomOptionsSchema,
  edition: count,
  phase: v.picklist(ROOM_PHASES),
  number: count,
  count,
  timeLeftMs: v.nullable(amount),
  countdown: v.nullable(v.object({ ms: amount, kind: textOrNull })),
  hint: textOrNull,
  answer: textOrNull,
  round: v.nullable(round),
};

const person = { id: count, name: v.string(), avatar: v.string(), score: count, solved: count };
const playing = { team: v.nullable(count), done: v.nullable(v.boolean()) };
const standing = { ...person, place: count };
const teams = v.array(v.object({ team: count, score: count, place: count }));
const progress = v.object({ found: count, toFind: count, missesLeft: count, outcome });
const grade = v.picklist(['first', 'later', 'not-yet']);

const host = v.object({
  ...common,
  role: v.literal('host'),
  locked: v.boolean(),
  sealing: v.optional(sealingSchema),
  slots,
  dictation: v.nullable(cardSchema),
  players: v.array(
    v.object({ ...standing, ...playing, online: v.boolean(), progress: v.nullable(progress) }),
  ),
  staying: v.nullable(v.array(v.object({ id: count, name: v.string(), online: v.boolean() }))),
  removed: v.array(count),
  teams,
  results: v.array(
    v.object({
      id: count,
      words: v.array(v.object({ word: v.string(), grade, wrong: texts })),
      sealed: v.optional(v.string()),
    }),
  ),
}) satisfies v.GenericSchema<HostView>;

const player = v.object({
  ...common,
  ...person,
  ...playing,
  role: v.literal('player'),
  board: v.nullable(board),
  gained: count,
  ranking: v.nullable(
    v.object({
      place: count,
      outOf: count,
      podium: v.array(v.object(standing)),
      ahead: v.nullable(v.object({ name: v.string(), score: count })),
      teams,
    }),
  ),
}) satisfies v.GenericSchema<PlayerView>;

export const viewSchema: v.GenericSchema<unknown, RoomView> = v.variant('role', [host, player]);
