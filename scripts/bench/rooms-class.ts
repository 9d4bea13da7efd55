import { setTimeout as sleep } from 'node:timers/promises';
import { io, type Socket } from 'socket.io-client';
import { MAX_ROOM_WORDS } from '../../src/engine/room/room';
import type { RoomView } from '../../src/engine/room/room-view';
import type { ClientEvents, RoomReply, ServerEvents } from '../../src/protocol/room-messages';

export const CLASS_SIZE = 30;
/** A guess with no answer after this long is lost. */
const PATIENCE_MS = 5000;
/** Everyone tries the same letters, so they finish together and hardly a guess comes too late. */
const LETTERS = 'ETAOINSHRDLCUMWFGYPBVKJXQZ';

type Client = Socket<ServerEvents, ClientEvents>;

export interface Classroom {
  /** How long each guess took to be answered. A lost one took `Infinity`. */
  play: (seconds: number) => Promise<number[]>;
  dismiss: () => void;
}

/** A host who moves on as soon as each word ends, and a class that guesses once a second. */
export async function seatClass(url: string): Promise<Classroom> {
  const connect = (): Client =>
    io(url, { transports: ['websocket'], forceNew: true, reconnection: false });
  const host = connect();
  const list = { language: 'en', category: 'dictionary', level: 'hard' } as const;
  const created = await host.emitWithAck('create', { ...list, count: MAX_ROOM_WORDS });
  if (!created.ok) throw new Error(created.reason);
  host.on('view', ({ phase }) => {
    if (phase === 'revealed') host.emit('host', { type: 'next' }, () => {});
  });

  const players = Array.from({ length: CLASS_SIZE }, connect);
  const { code } = created.seat;
  await Promise.all(
    players.map(async (player) => {
      const joined = await player.emitWithAck('join', { code, language: 'en' });
      if (!joined.ok) throw new Error(joined.reason);
    }),
  );

  return {
    async play(seconds) {
      const guessing = Promise.all(players.map((player) => keepGuessing(player, seconds)));
      host.emit('host', { type: 'start' }, () => {});
      return (await guessing).flat();
    },
    dismiss: () => [host, ...players].forEach((client) => client.close()),
  };
}

async function keepGuessing(player: Client, seconds: number): Promise<number[]> {
  let view: RoomView | undefined;
  player.on('view', (next) => (view = next));

  // Timed from when it was due, so that falling behind counts as slowness and not as less load.
  async function guess(due: number): Promise<number> {
    const tried = (view?.role === 'player' && view.board?.guesses.length) || 0;
    const request = { number: view?.number ?? 1, letter: LETTERS.charAt(tried) };
    const answered = player.timeout(PATIENCE_MS).emitWithAck('guess', request);
    const reply = (await answered.catch(() => null)) as RoomReply<'guess'> | null;
    if (!reply?.ok) return Infinity;
    if (reply.view.number >= (view?.number ?? 0)) view = reply.view;
    return performance.now() - due;
  }

  const first = performance.now() + 1000 * (1 + Math.random());
  const waits: Promise<number>[] = [];
  for (let due = first; waits.length < seconds; due += 1000) {
    await sleep(due - performance.now());
    waits.push(guess(due));
  }
  return Promise.all(waits);
}
