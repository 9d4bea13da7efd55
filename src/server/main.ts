#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { version } from '../../package.json';
import { HELP, parseCommand, type Command, type ServeSettings } from './command/arguments';
import { backUp, copyToPostgres, listScores, removeScore } from './command/commands';
import { log } from './log';
import { OperatorError } from './operator-error';
import { startServer, type StaffAccess } from './server';

/** This file runs as `dist-server/main.js`. */
const SITE = fileURLToPath(new URL('../dist', import.meta.url));

function printPasscode({ passcode, link }: StaffAccess): void {
  console.log(`Staff passcode: ${passcode}`);
  console.log(`To sign in as staff, open this within 12 hours: ${link}`);
}

async function serve(settings: ServeSettings): Promise<void> {
  const key = process.env.WORDSAPI_KEY;
  const server = await startServer({
    ...settings,
    site: SITE,
    words: key ? { key, fetch } : undefined,
    onPasscode: printPasscode,
  });

  async function stop(signal: string): Promise<void> {
    await server.close();
    log.info({ signal }, 'Stopped');
    process.exit();
  }
  // Ctrl+C under npm arrives twice, once from the terminal and once passed on.
  let stopping: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => void (stopping ??= stop(signal)));
  }

  const address = server.classAddress();
  log.info({ version, cluster: Boolean(settings.redis) }, 'Serving');
  console.log(`Neon Recess is at ${server.url}`);
  console.log(
    address
      ? `Give the class this address: ${address}`
      : 'Only this computer can reach it. To let the class in, join a network and use --host.',
  );
  if (!server.staff) {
    if (address) console.log('STAFF_PASSCODE is off: anyone may host rooms and set homework.');
  } else if (!settings.staffPasscode) {
    // A passcode of the operator's own is a secret that is hers to hand out.
    printPasscode(server.staff);
  }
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
      return listScores(command);
    case 'remove':
      return removeScore(command, command.id);
    case 'backup':
      return backUp(command.data, command.file);
    case 'copy':
      return copyToPostgres(command.data, command.database);
  }
}

try {
  await run(parseCommand(process.argv.slice(2)));
} catch (error) {
  console.error(error instanceof OperatorError ? error.message : error);
  process.exitCode = 1;
}
