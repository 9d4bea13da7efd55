import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from '@playwright/test';

/** The headless shell comes first: it starts faster, and does not slow down a second tab. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

/** Keeps the browser from calling home, which tests neither need nor should depend on. */
export const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

/** A Chrome or Chromium: from CHROME_PATH, on PATH, in the usual places, or Playwright's own. */
export function findBrowser(): string | undefined {
  const { CHROME_PATH, PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  const folders = [...PATH.split(delimiter), '/usr/bin', '/snap/bin', '/opt/google/chrome'];
  return [
    CHROME_PATH,
    ...folders.flatMap((folder) => NAMES.map((name) => join(folder, name))),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...[PROGRAMFILES, LOCALAPPDATA].map(
      (folder) => folder && join(folder, 'Google/Chrome/Application/chrome.exe'),
    ),
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

export function openBrowser(flags: string[] = []): Promise<Browser> {
  return chromium.launch({ executablePath: findBrowser(), args: [...QUIET_FLAGS, ...flags] });
}
