/* global BUILD */
// Inlined at the end of every page, so it runs a round trip before the app does. It only guesses
// ahead from the saved settings: the app validates them, and has the last word.
{
  const { documentElement: page, head } = document;
  let saved = {};
  let hasPlayed = false;
  try {
    hasPlayed = 'neon-recess:words' in localStorage;
    saved = JSON.parse(localStorage['neon-recess:settings']).state ?? {};
  } catch {
    // There are no settings to go by.
  }
  const spoken = navigator.languages.map((tag) => tag.toLowerCase().split('-')[0]);
  const usual = spoken.find((code) => code in BUILD.messages) ?? 'en';
  const language = saved.language ?? usual;
  const fetchEarly = (link) => head.append(Object.assign(document.createElement('link'), link));

  page.dataset.theme = saved.theme ?? 'night';
  page.dataset.motion = saved.motion ?? 'device';
  if (saved.theme)
    head.querySelector('[name=theme-color]').content =
      getComputedStyle(page).getPropertyValue('--wall');
  const root = document.getElementById('root');
  // The prerendered start screen is a newcomer's, and would be wrong for anyone else.
  if (BUILD.lists && (hasPlayed || saved.level)) root.replaceChildren();

  let play;
  function rememberPlay() {
    play = root.querySelector('[data-early]');
    play?.addEventListener('click', () => play.setAttribute('aria-busy', 'true'));
  }
  async function translate(screen) {
    const response = await fetch(`${BUILD.screen}.${language}.html`);
    const html = await response.text();
    // The app may have come first.
    if (!response.ok || !screen.isConnected) return;
    page.lang = language;
    screen.outerHTML = html;
    rememberPlay();
  }
  rememberPlay();
  Promise.allSettled([
    root.firstChild && BUILD.messages[language] && translate(root.firstChild),
    ...['Pixel', 'Sign', 'SignRest'].map((font) => document.fonts.load(`1em ${font}`)),
  ]).then(() => {
    page.dataset.ready = '';
    play?.focus();
  });
  if (BUILD.messages[language])
    fetchEarly({ rel: 'modulepreload', href: BUILD.messages[language] });
  if (BUILD.lists && !saved.ownWords) {
    const words = saved.wordLanguage ?? (BUILD.wordLanguages.includes(language) ? language : 'en');
    const list = `${words}/${saved.category ?? 'dictionary'}-${saved.level ?? 'easy'}`;
    fetchEarly({
      rel: 'preload',
      as: 'fetch',
      crossOrigin: '',
      href: `${BUILD.lists}${list}.json`,
    });
  }
}
