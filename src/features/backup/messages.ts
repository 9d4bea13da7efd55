import { grammarOf } from '../../shared/i18n/grammar';
import { en as core } from '../../shared/i18n/messages';
import { messagesHook } from '../../shared/i18n/translation';

const { count, list, size } = grammarOf('en');

export const en = {
  backup: {
    title: core.site.links.data,
    onDevice: 'On this device',
    classLine: (name: string, people: number, photos: number, practised: number): string =>
      `${name}: ${count(people, 'person', 'people')}, ${count(photos, 'photo', 'photos')}, ${practised} practised`,
    noClasses: '0 classes',
    packs: (packs: number): string => count(packs, 'word pack', 'word packs'),
    reports: (reports: number): string =>
      `${count(reports, 'report', 'reports')} of homework or rooms`,
    scores: (scores: number): string => count(scores, 'score', 'scores'),
    theRest: 'Settings, stars, statistics and games in progress',
    used: (bytes: number): string => `About ${size(bytes)} in use, with the game itself.`,
    kept: 'The browser has agreed not to clear it to make room.',
    notKept: 'A browser may clear this to make room, and Safari does after a week with no visit.',
    neverBackedUp: 'There is no backup yet.',
    lastBackup: (date: string): string => `Last backup: ${date}.`,
    saveBackup: 'Save a backup',
    didItCome: 'Look for the file in your downloads. The backup counts once you have it.',
    itCame: 'I have the file',
    keepPrivate:
      'Keep the file private: it holds any names and photos, and the key to your homework.',
    restore: 'Restore',
    file: 'Choose or drop a backup',
    fileDetail: 'You will see what it holds before anything changes.',
    backupOf: (date: string): string => `Backup of ${date}`,
    merges: 'It is added to what is on this device. Nothing here is lost or doubled.',
    restored: 'The backup has been restored.',
    restoredBut: (games: string[]): string =>
      `The backup has been restored, except for its unfinished game of ${list(games)}: this device has its own. Finish that and restore again to get it.`,
    teams: 'Teams',
    useSettings: 'Use its settings too',
    useSettingsDetail: 'Theme, language, sound and the rest.',
    settingsTaken: 'Its settings are now in use.',
    settingsKept: 'This device has kept its own settings.',
    setAside: 'Set aside',
    setAsideDetail: (items: number): string =>
      `${count(items, 'damaged item is', 'damaged items are')} kept exactly as found.`,
    saveSetAside: 'Save as a file',
    sharedComputer: 'On a shared computer?',
    eraseDetail: 'Leave nothing behind for the next person.',
    erase: 'Erase everything',
    reallyErase:
      'Every class, photo, word pack, homework, score and setting in this browser will be erased. Only a backup can bring them back.',
    erased: 'Everything was erased.',
    yesErase: 'Yes, erase',
  },
};

export const useMessages = messagesHook(en);
