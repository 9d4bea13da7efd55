import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { io } from 'socket.io-client';
import * as v from 'valibot';
import { onTestFinished } from 'vitest';
import { REPLIES } from '@/protocol/room-messages';
import { startServer } from '@/server/server';
import { OTTER } from '../../support/rooms';
import { storesFor } from './stores';

const page = (body) =>
  `<html><head><script src="/assets/app-1a2b.js"></script></head><body>${body}</body></html>`;

export const SITE = {
  'index.html': page('home'),
  '404.html': page('shell'),
  'classmates.html': page('classes'),
  'classmates/new.html': page('new class'),
  'assets/app-1a2b.js': 'console.log("app");'.repeat(100),
  'sw.js': '// worker',
  'manifest.webmanifest': '{}',
  'word-lists/en/animals-easy.json': '[{"word":"otter","hints":["An otter swims","It swims"]}]',
};

export function writeFiles(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'neon-recess-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function apiAt(url) {
  async function call(path, init) {
    const response = await fetch(`${url}/api/${path}`, init);
    return { status: response.status, body: await response.json().catch(() => null) };
  }
  return {
    get: call,
    post: (path, body) => call(path, { method: 'POST', body: JSON.stringify(body) }),
  };
}

/** A browser's socket. It keeps all that it hears, and checks each reply as the app does. */
export function connect(url, options) {
  const socket = io(url, { transports: ['websocket'], reconnection: false, ...options });
  onTestFinished(() => socket.close());
  const heard = [];
  socket.onAny((_, message) => heard.push(message));
  return {
    socket,
    heard,
    /** Presses each letter in turn, and gives the last view. */
    async guess(letters, number = 1) {
      let reply;
      for (const letter of letters) reply = await this.ask('guess', { number, letter });
      return reply.view;
    },
    next: (event) => new Promise((resolve) => socket.once(event, resolve)),
    async ask(event, request = {}) {
      heard.push(await socket.emitWithAck(event, request));
      return v.parse(REPLIES[event] ?? REPLIES.leave, heard.at(-1));
    },
  };
}

/** A server on a free port for the length of one test, over a tiny site, with a clock to set. */
export async function serve({
  data = tempFolder(),
  site = writeFiles(tempFolder(), SITE),
  ...options
} = {}) {
  const clock = { now: new Date(2030, 0, 16, 12).getTime() };
  const stores = await storesFor(data);
  const now = () => clock.now;
  const server = await startServer({ site, data, ...stores, port: 0, now, ...options });
  let closing;
  const close = () => (closing ??= server.close());
  onTestFinished(close);
  const { url, staff } = server;
  return {
    url,
    staff,
    data,
    ...stores,
    clock,
    close,
    ...apiAt(url),
    connect: (options) => connect(url, options),
  };
}

/** For `expect.poll`, on a busy machine. */
export const PATIENT = { timeout: 20_000 };

/** Asks for a ticket for the one list that `SITE` has. */
export const ANIMALS = {
  game: 'words',
  language: 'en',
  category: 'animals',
  level: 'easy',
  listLength: 1,
};

/** Opens a room whose one word is `otter`, and seats the players named. */
export async function classroom(server, ...nicknames) {
  const enter = async (event, request) => {
    const client = server.connect();
    return { ...client, ...(await client.ask(event, request)) };
  };
  const host = await enter('create', { setup: OTTER });
  const join = (nickname, language = 'en') =>
    enter('join', { code: host.seat.code, nickname, language });
  const players = [];
  for (const nickname of nicknames) players.push(await join(nickname));
  return { host, players, join };
}
