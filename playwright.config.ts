import { defineConfig } from '@playwright/test';
import { findBrowser, QUIET_FLAGS } from './scripts/find-browser';

/** Only this machine can be reached. A test that asks for another site without a mock fails. */
const NO_NETWORK = [
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
];

export default defineConfig({
  testDir: 'tests/e2e',
  globalSetup: './tests/e2e/support/global-setup.ts',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  // The longest journeys take two minutes on a busy machine. A step that hangs fails far sooner.
  timeout: 300_000,
  expect: { timeout: 10_000 },
  reporter: 'dot',
  projects: [
    { name: 'still', grepInvert: /@main/ },
    { name: 'moving', grep: /@main/, use: { reducedMotion: 'no-preference' } },
  ],
  use: {
    viewport: { width: 360, height: 640 },
    locale: 'en-GB',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    actionTimeout: 15_000,
    launchOptions: {
      executablePath: findBrowser(),
      args: [...QUIET_FLAGS, ...NO_NETWORK, '--disable-gpu'],
    },
  },
});
