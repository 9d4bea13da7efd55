import * as v from 'valibot';
import type { RoomView } from '@/engine/room/room-view';
import { textUpTo } from '@/engine/schemas';
import { wordText } from '@/engine/study/entry-schema';
import { sealingSchema, setupSchema } from './room-setup';
import { viewSchema } from './room-views';
import { count, languageTag } from './schemas';
import { COMMON_REFUSALS, typedName } from './server-api';

export const CODE_LENGTH = 5;

export const ROOM_REFUSALS = [
  ...COMMON_REFUSALS,
  'server-full',
  // For `create`.
  'staff-only',
  // For `join`.
  'no-such-room',
  'room-locked',
  'room-full',
  'game-over',
  'name-taken',
  'rude-name',
  // For a seat that is no more.
  'removed',
  'room-ended',
  'server-restarted',
  'opened-elsewhere',
  // For an action that is another's to take, or that was sent from no seat.
  'not-allowed',
] as const;
export type RoomRefusal = (typeof ROOM_REFUSALS)[number];
export const reasonSchema = v.picklist(ROOM_REFUSALS);

const code = v.pipe(textUpTo(20), v.trim(), v.toUpperCase());

/** What a browser keeps in order to come back. The token is a secret. */
export const seatSchema = v.object({ code, token: textUpTo(100) });
export type Seat = v.InferOutput<typeof seatSchema>;

/** Those of the view in which a move was made. */
const named = { number: count, edition: v.optional(count) };

export const guessSchema = v.object({ ...named, letter: textUpTo(4) });

/** A player's move in any game but hangman. */
export const playSchema = v.variant('type', [
  v.object({ ...named, type: v.literal('answer'), given: wordText, turn: v.optional(count) }),
  v.object({ ...named, type: v.literal('nudge'), seat: count, turn: count }),
  v.object({ ...named, type: v.literal('go-on'), turn: count }),
]);

export const avatarSchema = v.optional(v.pipe(v.string(), v.regex(/^[\da-z]{0,16}$/)));

/** A player's real name, sealed to the host, in base64. The server only passes it on. */
export const sealedSchema = v.optional(v.pipe(v.string(), v.regex(/^[\w+/=-]{1,1500}$/)));

export const hostActionSchema = v.variant('type', [
  v.object({
    ...named,
    type: v.picklist(['start', 'next', 'end-word', 'end-game']),
    number: v.optional(count),
    countdown: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal('again'), edition: count, setup: setupSchema }),
  v.object({ type: v.literal('lock'), locked: v.boolean() }),
  v.object({ type: v.literal('remove'), id: count }),
]);

/**
 * The `auth` of a socket's handshake: a page's id, and in `dial` how many connections it has made.
 * That is so that a request held up on an old one cannot take the seat from a new one.
 */
export const pageConnectionSchema = v.object({ page: textUpTo(40), dial: count });
export type PageConnection = v.InferOutput<typeof pageConnectionSchema>;

const secret = v.pipe(textUpTo(100), v.minLength(20));

/** What a browser may send. Each is acknowledged with the reply of the same name. */
export const REQUESTS = {
  create: v.object({ setup: setupSchema, attempt: v.optional(secret) }),
  /** What a phone must know before it asks for a nickname. It takes no seat. */
  peek: v.object({ code }),
  /** With no nickname, one is made up in `language`. */
  join: v.object({
    code,
    language: languageTag,
    nickname: v.optional(typedName, ''),
    avatar: avatarSchema,
    sealed: sealedSchema,
    /** The same again gets the same seat, for when the reply was lost. */
    attempt: v.optional(secret),
    /** Keeps out for a while a device whose player the host has removed. */
    device: v.optional(secret),
  }),
  rejoin: seatSchema,
  guess: guessSchema,
  play: playSchema,
  host: hostActionSchema,
  /** A player gives up their seat and score. */
  leave: v.object({}),
  /** The host ends the room for everyone. */
  close: v.object({}),
  /** Answered at once, to show that the connection is alive. */
  ping: v.object({}),
};

const refused = v.object({ ok: v.literal(false), reason: reasonSchema });
const reply = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.union([v.object({ ...entries, ok: v.literal(true) }), refused]);

const seated = reply({ seat: seatSchema, view: viewSchema });
/** `late` says that the move's question had closed before it came, so that it did not count. */
const moved = reply({ view: viewSchema, late: v.optional(v.boolean()) });
const done = reply({});

/** An action that the rules ignore, such as a repeated guess, is answered with the present view. */
export const REPLIES = {
  create: seated,
  peek: reply({ madeUpNames: v.boolean(), publicKey: v.optional(sealingSchema.entries.publicKey) }),
  join: seated,
  rejoin: seated,
  guess: moved,
  play: moved,
  host: reply({ view: viewSchema }),
  leave: done,
  close: done,
  ping: done,
} satisfies Record<RoomEvent, unknown>;

export type RoomEvent = keyof typeof REQUESTS;
export type RoomRequest<E extends RoomEvent> = v.InferInput<(typeof REQUESTS)[E]>;
export type RoomReply<E extends RoomEvent> = v.InferOutput<(typeof REPLIES)[E]>;

/** For socket.io's `Socket<ServerEvents, ClientEvents>`. */
export type ClientEvents = {
  [E in RoomEvent]: (request: RoomRequest<E>, acknowledge: (reply: RoomReply<E>) => void) => void;
};

export interface ServerEvents {
  view: (view: RoomView) => void;
  /** The socket has lost its seat, or has been turned away. */
  gone: (reason: RoomRefusal) => void;
}
