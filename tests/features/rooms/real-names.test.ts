import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { newClass, newPerson, splitName } from '@/engine/people/people';
import { sealName } from '@/features/rooms/real-names/player-name';
import { withResults } from '@/features/rooms/real-names/with-results';
import { sealedSchema } from '@/protocol/room-messages';
import { slipsFormat } from '@/records/pupils/slips-record';
import { linesOf } from '@/records/results/register';
import { NO_RESULTS } from '@/records/results/report-record';
import { log } from '@/server/log';
import { keysOf } from '@/shared/boxes/box-keys';
import { serve } from '../../server/support/serve';
import { newDevice } from '../../support/documents';
import { OTTER } from '../../support/rooms';

const keys = keysOf('5e'.repeat(32));
const sealing = { label: 'abc', publicKey: keys.publicKey };
const slipAt = (at) => ({ code: 'BBBBBBBBBB', key: at.toString(16).repeat(64) });
const pupil = (name, slips = 1) => ({
  id: '0k3v9qa1x7c2mz',
  name,
  slips: Array.from({ length: slips }, (_, at) => slipAt(at)),
});

test('usual names seal to one length, and the longest is still taken', () => {
  const usual = [
    'Bo',
    'María de los Ángeles Fernández-Quillfeather',
    pupil('Zoë'),
    pupil('李娜', 4),
  ];
  expect(new Set(usual.map((who) => sealName(who, keys.publicKey).length)).size).toBe(1);
  const longest = Array.from({ length: 80 }, (_, at) => String.fromCharCode(0x4e00 + at * 211));
  expect(v.is(sealedSchema, sealName(pupil(longest.join(''), 12), keys.publicKey))).toBe(true);
});

async function play(setup, sealedNames) {
  const server = await serve();
  const host = server.connect();
  const { code } = (await host.ask('create', { setup })).seat;
  const phones = sealedNames.map(() => server.connect());
  const { publicKey } = await phones[0].ask('peek', { code });
  for (const [at, sealed] of sealedNames.entries())
    await phones[at].ask('join', { code, language: 'en', sealed });
  async function finish() {
    await host.ask('host', { type: 'start' });
    await host.ask('host', { type: 'end-word' });
    return (await host.ask('host', { type: 'next' })).view;
  }
  return { server, host, phones, code, publicKey, finish, view: await finish() };
}

test('the report has real names, and no screen, log or file has any', async () => {
  const logged = ['info', 'warn', 'error'].map((level) => vi.spyOn(log, level));
  const sealed = [
    sealName(pupil('Quillfeather'), keys.publicKey),
    sealName('Zuleika Hill', keys.publicKey),
    sealName('Zuzuq', keys.publicKey),
    sealName('Quillfeather', keysOf('aa'.repeat(32)).publicKey),
    undefined,
  ];
  const { server, host, phones, publicKey, view, finish } = await play(
    { ...OTTER, sealing },
    sealed,
  );
  expect(publicKey).toBe(keys.publicKey);

  const names = ['Quillfeather Ng', 'Quillfeather Orr', 'Zuleika Hill'];
  const { people } = newClass(
    'c',
    '7B',
    names.map((name) => newPerson(name, splitName(name))),
  );
  const device = newDevice();
  const slips = [{ ...slipAt(0), personId: names[1], number: 0, replacedAt: null }];
  await device.change((document) => document.put(slipsFormat, { id: 'c', slips, matches: [] }));
  const fold = (report, told) =>
    device.change((document) => withResults(document, report, told, keys));
  const blank = { kind: 'room', classId: null, createdAt: 1, words: [], ...NO_RESULTS };
  const report = await fold(blank, view);
  expect(report.classId).toBe('c');
  const lines = linesOf(report, people).entries.sort((a, b) => a.attempt.id - b.attempt.id);
  const nicknames = [4, 5].map((id) => view.players.find((one) => one.id === id).name);
  expect(lines.map(({ name }) => name)).toEqual([names[1], names[2], 'Zuzuq', ...nicknames]);

  report.attempts[2].personId = names[0];
  expect(await fold(report, view)).toEqual(report);

  await host.ask('host', { type: 'again', edition: 0, setup: OTTER });
  expect((await fold(blank, await finish())).attempts[1].name).toBe('Zuleika Hill');

  const onPhones = JSON.stringify(phones.map(({ heard }) => heard));
  for (const one of sealed.filter(Boolean)) expect(onPhones).not.toContain(one);
  const files = readdirSync(server.data).map((name) => readFileSync(join(server.data, name)));
  const calls = logged.map(({ mock }) => mock.calls);
  expect([onPhones, JSON.stringify([host.heard, calls]), ...files].join()).not.toMatch(
    /Quillfeather|Zuleika|Zuzuq/i,
  );
});

test('a room with no key takes no name, and none takes one that is too long', async () => {
  const { phones, code, publicKey, view } = await play(OTTER, [sealName('Bo', keys.publicKey)]);
  expect([publicKey, view.results[0].sealed]).toEqual([undefined, undefined]);
  const request = { code, language: 'en', sealed: 'A'.repeat(1501) };
  expect(await phones[0].ask('join', request)).toEqual({ ok: false, reason: 'bad-request' });
});
