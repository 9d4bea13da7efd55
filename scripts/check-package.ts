/** Proves that the packed package, installed outside the checkout, is small and serves the game. */
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { lstatSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SERVER_META } from '@/protocol/server-api';
import { launch } from './launch';

const MAX_MEGABYTES = 80;

function megabytesIn(folder: string): number {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const files = paths.map((path) => lstatSync(join(folder, path))).filter((one) => one.isFile());
  return files.reduce((sum, { size }) => sum + size, 0) / 1e6;
}

async function fetchText(address: string): Promise<string> {
  const response = await fetch(address);
  assert.equal(response.status, 200, address);
  return response.text();
}

async function checkGame(url: string): Promise<void> {
  const page = await fetchText(`${url}/rooms/BCDFG`);
  assert.ok(page.includes(SERVER_META), 'The page does not say that there is a server.');
  const script = /src="(\/assets\/[^"]+)"/.exec(page)?.[1];
  assert.ok(script, 'The page has no script.');
  const paths = ['/', script, '/word-lists/en/animals-easy.json', '/api/scores?board=words/easy'];
  for (const path of [...paths, '/socket.io/?EIO=4&transport=polling']) await fetchText(url + path);
}

const folder = mkdtempSync(join(tmpdir(), 'neon-recess-'));
try {
  execSync(`npm pack --loglevel warn --pack-destination "${folder}"`);
  const [tarball] = readdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  execSync(`npm install --omit=dev --prefer-offline --no-audit --no-fund ./${tarball}`, {
    cwd: folder,
  });
  const megabytes = megabytesIn(join(folder, 'node_modules'));
  const size = `${megabytes.toFixed(1)} MB`;
  assert.ok(megabytes <= MAX_MEGABYTES, `The install is ${size}, over ${MAX_MEGABYTES} MB.`);

  const command = join(folder, 'node_modules/.bin/neon-recess');
  const server = await launch(command, ['--port', '0', '--data', join(folder, 'data')]);
  await checkGame(server.url).finally(server.stop);
  console.log(`The installed package is ${size}, and serves the game.`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
