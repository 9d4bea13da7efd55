import * as v from 'valibot';
import { ROOM_PHASES } from '../engine/room/room';
import type { HostView, PlayerView, RoomView } from '../engine/room/room-view';
import { amount, count, language } from './schemas';

const textOrNull = v.nullable(v.string());
const outcome = v.nullable(v.picklist(['won', 'lost']));
const slot = v.object({
  text: v.string(),
  state: v.picklist(['hidden', 'given', 'found', 'missed']),
  justScored: count,
});
const slots = v.array(v.array(slot));

const board = v.object({
  alphabet: language,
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

const stage = {
  phase: v.picklist(ROOM_PHASES),
  number: count,
  count,
  hint: textOrNull,
  timeLeftMs: v.nullable(amount),
  answer: textOrNull,
};
const person = { id: count, name: v.string(), score: count, solved: count };
const standing = { ...person, place: count };
const progress = v.object({ found: count, toFind: count, missesLeft: count, outcome });

const host = v.object({
  ...stage,
  role: v.literal('host'),
  locked: v.boolean(),
  slots,
  players: v.array(v.object({ ...standing, online: v.boolean(), progress: v.nullable(progress) })),
}) satisfies v.GenericSchema<HostView>;

const player = v.object({
  ...stage,
  ...person,
  role: v.literal('player'),
  board: v.nullable(board),
  ranking: v.nullable(
    v.object({ place: count, outOf: count, podium: v.array(v.object(standing)) }),
  ),
}) satisfies v.GenericSchema<PlayerView>;

export const viewSchema: v.GenericSchema<unknown, RoomView> = v.variant('role', [host, player]);
