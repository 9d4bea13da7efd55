import { StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { App } from './app/app';
import { startIdleTasks } from './app/idle-tasks';
import { loadTranslation } from './app/load-translation';
import { loadScreen } from './app/router';
import { config } from './shared/browser/config';
import { languageOf, useSettings } from './shared/settings/settings';
import './app/base.css';

async function start(root: HTMLElement): Promise<void> {
  // Fetched before the first render, which then neither suspends nor blanks a prerendered page.
  const [translation] = await Promise.all([
    loadTranslation(languageOf(useSettings.getState())).catch(() => null),
    loadScreen(location.pathname.slice(config.base.length - 1)).catch(() => null),
  ]);
  if (root.querySelector('[data-early][aria-busy]')) {
    // If no word can be dealt, the start screen is there to try again from.
    await import('./games/words/run/words-screen')
      .then(({ dealNext }) => dealNext())
      .catch(() => null);
  }
  const focused = [...root.querySelectorAll('a')].findIndex((a) => a === document.activeElement);
  flushSync(() =>
    createRoot(root).render(
      <StrictMode>
        <App translation={translation} />
      </StrictMode>,
    ),
  );
  root.querySelectorAll('a')[focused]?.focus();
  startIdleTasks();
}

const root = document.getElementById('root');
// A browser that is too old has been told so, and has none.
if (root) void start(root);
