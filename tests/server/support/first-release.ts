import * as v from 'valibot';

// What a client of the first release accepts. It must never change.

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
const textOrNull = v.nullable(v.string());
const outcome = v.nullable(v.picklist(['won', 'lost']));
const slot = v.object({
  text: v.string(),
  state: v.picklist(['hidden', 'given', 'found', 'missed']),
  justScored: count,
});
const slots = v.array(v.array(slot));

const board = v.object({
  alphabet: v.picklist(['en', 'es']),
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
  phase: v.picklist(['lobby', 'playing', 'revealed', 'ended']),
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
});

const player = v.object({
  ...stage,
  ...person,
  role: v.literal('player'),
  board: v.nullable(board),
  ranking: v.nullable(
    v.object({ place: count, outOf: count, podium: v.array(v.object(standing)) }),
  ),
});

export const releasedView = v.variant('role', [host, player]);

export const releasedReason = v.picklist([
  'bad-request',
  'too-many-requests',
  'server-error',
  'server-full',
  'no-words',
  'no-such-room',
  'room-locked',
  'room-full',
  'game-over',
  'name-taken',
  'rude-name',
  'removed',
  'room-ended',
  'server-restarted',
  'opened-elsewhere',
  'not-allowed',
]);
