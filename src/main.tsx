import { StrictMode } from 'react';
import { App } from './app/app';
import { startIdleTasks } from './app/idle-tasks';
import { loadLanguage } from './app/load-language';
import { takeOver } from './app/take-over';
import { languageOf, useSettings } from './shared/settings/settings';
import './shared/storage/erasure';
import './app/styles/base.css';

async function start(root: HTMLElement): Promise<void> {
  const i18n = await loadLanguage(languageOf(useSettings.getState())).catch(() =>
    loadLanguage('en'),
  );
  await takeOver(
    root,
    <StrictMode>
      <App i18n={i18n} />
    </StrictMode>,
  );
  startIdleTasks();
}

const root = document.getElementById('root');
// A browser that is too old has been told so, and has none.
if (root) void start(root);
