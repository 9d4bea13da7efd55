import { CLASS_MODES } from '../../src/engine/settings.ts';
import { ALL_LEVEL_IDS } from '../../src/engine/wake-up/level-ids.ts';

/**
 * Every route that is the same for everyone, under the name of its screen's file. Each gets a page
 * that starts fetching that screen at once. A static host answers the rest with `404.html`.
 */
export const FIXED_ROUTES = {
  'home-page': ['index'],
  'words-screen': ['words'],
  'daily-screen': ['daily'],
  'challenge-screen': ['challenge'],
  'teams-screen': ['teams'],
  'packs-screen': ['packs'],
  'pack-editor': ['packs/new'],
  'me-screen': ['me', 'me/looks', 'notebook', 'statistics'],
  'rooms-screen': ['rooms'],
  'board-screen': ['board', 'board/play'],
  'join-page': ['join'],
  'pupil-screen': ['h', 'week'],
  'slip-screen': ['slip'],
  'teacher-page': ['teacher'],
  'link-screens': ['results', 'homework'],
  'new-homework-screen': ['homework/new'],
  'classes-screen': ['classmates'],
  'import-screen': ['classmates/new'],
  'class-screen': ['classmates/demo'],
  'cards-screen': ['cards', 'classmates/demo/cards'],
  'ask-screen': ['classmates/demo/ask'],
  'practice-screen': ['classmates/today', 'classmates/demo/practice'],
  'game-screen': CLASS_MODES.filter((mode) => mode !== 'practice').map(
    (mode) => `classmates/demo/${mode}`,
  ),
  'wake-up-screen': ['wake-up'],
  'level-screen': ALL_LEVEL_IDS.map((id) => `wake-up/${id}`),
  'choose-words-screen': ['wake-up/words'],
  'summer-screen': ['wake-up/summer'],
  'leaderboard-screen': ['leaderboard'],
  'data-screen': ['data'],
  'credits-screen': ['credits'],
  'privacy-screen': ['privacy'],
};
