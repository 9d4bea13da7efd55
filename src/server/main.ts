#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { version } from '../../package.json';
import { HELP, parseCommand, type Command } from './arguments';
import { OperatorError } from './operator-error';
import { startServer } from './server';
import { DATABASE_FILE } from './storage/sqlite-store';
import { openStore, type Store } from './store';

/** This file runs as `dist-server/main.js`. */
const SITE = fileURLToPath(new URL('../dist', import.meta.url));

async function serve(place: { port: number; host: string; data: string }): Promise<void> {
  const key = process.env.WORDSAPI_KEY;
  const server = await startServer({
    ...place,
    site: SITE,
    words: key ? { key, fetch } : undefined,
  });
  // Ctrl+C under npm arrives twice, once from the terminal and once passed on.
  let closing: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => void (closing ??= server.close().then(() => process.exit())));
  }

  const address = server.classAddress();
  console.log(`Neon Recess is at ${server.url}`);
  console.log(
    address
      ? `Give the class this address: ${address}`
      : 'Only this computer can reach it. To let the class in, join a network and use --host.',
  );
}

/** Only serving makes a store, so that a mistyped folder is not taken for an empty leaderboard. */
async function withStore(data: string, work: (store: Store) => Promise<void>): Promise<void> {
  if (!existsSync(join(data, DATABASE_FILE))) {
    throw new OperatorError(
      `There is no ${DATABASE_FILE} in ${data}. Name its folder with --data.`,
    );
  }
  const store = await openStore({ data });
  await work(store).finally(store.db.close);
}

async function listScores(store: Store, data: string): Promise<void> {
  const entries = await store.scores.all();
  if (entries.length === 0) console.error(`There are no scores in ${data}.`);
  for (const { id, at, board, points, name } of entries) {
    console.log([id, new Date(at).toISOString(), board, points, name].join('\t'));
  }
}

async function removeScore(store: Store, id: string): Promise<void> {
  if (!(await store.scores.remove(id)))
    throw new OperatorError(`There is no entry ${id}. See neon-recess scores.`);
  console.log(`Removed entry ${id}.`);
}

async function run(command: Command): Promise<void> {
  switch (command.name) {
    case 'help':
      return console.log(HELP);
    case 'version':
      return console.log(version);
    case 'serve':
      return serve(command);
    case 'scores':
      return withStore(command.data, (store) => listScores(store, command.data));
    case 'remove':
      return withStore(command.data, (store) => removeScore(store, command.id));
  }
}

try {
  await run(parseCommand(process.argv.slice(2)));
} catch (error) {
  console.error(error instanceof OperatorError ? error.message : error);
  process.exitCode = 1;
}
