// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import {
  changeSettings,
  isSoundOn,
  SOUND_SWITCHES,
  toggleSound,
  useSettings,
  wordLanguageOf,
} from '@/shared/settings/settings';

const heard = () =>
  SOUND_SWITCHES.filter((name) => isSoundOn(useSettings.getState(), name)).join(' ');

test.each([
  ['sound', ''],
  ['sound sound', 'sound effects music'],
  ['music sound sound', 'sound effects'],
  ['sound music', 'sound music'],
  ['music effects', ''],
  ['music effects sound', 'sound effects music'],
])('pressing %s leaves on: %s', (presses, on) => {
  changeSettings({ sound: true, effects: true, music: true });
  presses.split(' ').forEach(toggleSound);
  expect(heard()).toBe(on);
});

test.each([
  [{ language: 'es', wordLanguage: null }, 'es'],
  [{ language: 'es', wordLanguage: 'en' }, 'en'],
])('with %j the words are in %s', (settings, language) => {
  expect(wordLanguageOf(settings)).toBe(language);
});
