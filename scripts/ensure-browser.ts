import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findBrowser } from './find-browser';

function isRootOnDebian(): boolean {
  const release = '/etc/os-release';
  return (
    process.getuid?.() === 0 &&
    existsSync(release) &&
    /^ID=debian$/m.test(readFileSync(release, 'utf8'))
  );
}

if (!findBrowser()) {
  const [source, command] = isRootOnDebian()
    ? [
        'Debian’s Chromium',
        'apt-get update && apt-get install -y --no-install-recommends chromium-headless-shell',
      ]
    : ['Playwright’s Chromium', 'npx playwright install chromium'];
  console.log(
    `No Chrome or Chromium found. Installing ${source}. Set CHROME_PATH to use your own.`,
  );
  execSync(command, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

const browser = findBrowser();
if (!browser)
  throw new Error('No browser could be installed. Set CHROME_PATH to a Chrome or Chromium.');
console.log(`Browser tests use ${browser}`);
