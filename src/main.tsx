import { StrictMode } from 'react';
import { App } from './app/app';
import { startIdleTasks } from './app/idle-tasks';
import { loadLanguage } from './app/load-language';
import { loadScreen } from './app/router';
import { takeOver } from './app/take-over';
import { config } from './shared/browser/config';
import { languageOf, useSettings } from './shared/settings/settings';
import './app/styles/base.css';

async function start(root: HTMLElement): Promise<void> {
  // Fetched before the first render, which then neither suspends nor blanks a prerendered page.
  const [i18n] = await Promise.all([
    loadLanguage(languageOf(useSettings.getState())).catch(() => loadLanguage('en')),
    loadScreen(location.pathname.slice(config.base.length - 1)).catch(() => null),
  ]);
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
