import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer } from '@/server/server';
import { button, field } from './actions';
import { test as base } from './test';

/** Tests against the project's own server, each with one to itself. */
export const test = base.extend({
  staffPasscode: [undefined, { option: true }],
  server: async ({ staffPasscode }, provide) => {
    const data = mkdtempSync(join(tmpdir(), 'neon-recess-'));
    const time = { aheadMs: 0 };
    const now = () => Date.now() + time.aheadMs;
    const start = (port) =>
      startServer({ site: process.env.PLAIN_FOLDER, data, port, now, staffPasscode });
    let running = await start(0);
    async function restart() {
      await running.close();
      running = await start(Number(new URL(running.url).port));
    }
    await provide({ url: running.url, staff: running.staff, data, time, restart });
    await running.close();
    rmSync(data, { recursive: true });
  },
  baseURL: ({ server }, provide) => provide(`${server.url}/`),
  /** Joins a room from a device of its own. */
  joinAs: async ({ browser, faults }, provide) => {
    const phones = [];
    await provide(async (code, nickname) => {
      const phone = await browser.newPage();
      phones.push(phone);
      phone.on('pageerror', ({ stack }) => faults.push(stack));
      await phone.goto(`rooms/${code}`);
      if (nickname !== undefined) await field(phone, 'Nickname').fill(nickname);
      await button(phone, 'Join').click();
      return phone;
    });
    await Promise.all(phones.map((phone) => phone.close()));
  },
});
