import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { io, type Socket } from 'socket.io-client';
import { listOfEntries } from '@/engine/room/deal-cards';
import type { RoomView } from '@/engine/room/room-view';
import { MAX_ROUNDS, USUAL_RULES } from '@/engine/room/setup';
import { dealWordRounds } from '@/engine/room/words/word-deal';
import type { WordEntry } from '@/engine/rounds/hints';
import type { ClientEvents, ServerEvents } from '@/protocol/room-messages';

export const CLASS_SIZE = 30;
/** A request with no answer after this long is lost. */
const PATIENCE_MS = 5000;
/** Everyone tries the same letters, so they finish together and hardly a guess comes too late. */
export const LETTERS = 'ETAOINSHRDLCUMWFGYPBVKJXQZ';

const entries = JSON.parse(
  readFileSync('public/word-lists/en/dictionary-hard.json', 'utf8'),
) as WordEntry[];
const setup = {
  rules: USUAL_RULES,
  rounds: dealWordRounds(listOfEntries(entries, 'en', 1), 'hangman', MAX_ROUNDS, 1),
};

type Client = Socket<ServerEvents, ClientEvents>;

export interface Classroom {
  host: Client;
  players: Client[];
}

export const connect = (url: string): Client =>
  io(url, {
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    ackTimeout: PATIENCE_MS,
  });

export async function seatClass(url: string, size = CLASS_SIZE): Promise<Classroom> {
  const host = connect(url);
  const created = await host.emitWithAck('create', { setup });
  if (!created.ok) throw new Error(created.reason);

  const players = Array.from({ length: size }, () => connect(url));
  const { code } = created.seat;
  await Promise.all(
    players.map(async (player) => {
      const joined = await player.emitWithAck('join', { code, language: 'en' });
      if (!joined.ok) throw new Error(joined.reason);
    }),
  );
  return { host, players };
}

/** In milliseconds. A guess that was lost took `Infinity`. */
export interface Waits {
  guesses: number[];
  /** From the guess that ended a word until each phone had the next, by way of the reveal and the host. */
  words: number[];
}

/** A host who moves on as soon as each word ends, and a class that guesses once a second. */
export async function playClass({ host, players }: Classroom, seconds: number): Promise<Waits> {
  /** By word, when the first guess was sent whose answer showed it to be over. */
  const endedAt = new Map<number, number>();
  const words: number[] = [];

  function keepGuessing(player: Client): Promise<number[]> {
    let view: RoomView | undefined;
    player.on('view', (next) => {
      view = next;
      const since = next.phase === 'playing' && endedAt.get(next.number - 1);
      if (since) words.push(performance.now() - since);
    });

    return everySecond(seconds, async () => {
      const tried = (view?.role === 'player' && view.board?.guesses.length) || 0;
      const request = { number: view?.number ?? 1, letter: LETTERS.charAt(tried) };
      const sentAt = performance.now();
      const reply = await player.emitWithAck('guess', request);
      if (!reply.ok) throw new Error(reply.reason);
      const { phase, number } = reply.view;
      if (number >= (view?.number ?? 0)) view = reply.view;
      if (phase === 'revealed')
        endedAt.set(number, Math.min(sentAt, endedAt.get(number) ?? sentAt));
    });
  }

  host.on('view', ({ phase }) => {
    if (phase === 'revealed') host.emit('host', { type: 'next' }, () => {});
  });
  const guessing = Promise.all(players.map(keepGuessing));
  host.emit('host', { type: 'start' }, () => {});
  return { guesses: (await guessing).flat(), words };
}

/** Each is timed from when it was due, so that falling behind counts as slowness and not as less load. */
export async function everySecond(seconds: number, ask: () => Promise<unknown>): Promise<number[]> {
  const first = performance.now() + 1000 * (1 + Math.random());
  const waits: Promise<number>[] = [];
  for (let due = first; waits.length < seconds; due += 1000) {
    await sleep(due - performance.now());
    waits.push(
      ask().then(
        () => performance.now() - due,
        () => Infinity,
      ),
    );
  }
  return Promise.all(waits);
}

export const answered = (waits: number[]): number => waits.filter(Number.isFinite).length;
