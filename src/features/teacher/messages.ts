import { grammarOf } from '../../shared/i18n/grammar';
import { messagesHook } from '../../shared/i18n/translation';

const { count } = grammarOf('en');

export const en = {
  teacher: {
    classes: {
      heading: 'Classes',
      pitch: 'Learn every name. Drop in a class list or photos, and play until you know them all.',
      add: 'New class',
      sample: 'Try the demo class',
    },
    today: { title: 'Today', detail: 'The names to learn today.' },
    packs: {
      heading: 'Word packs',
      pitch: 'Paste this week’s words. They become five games, and sheets to print.',
      add: 'New pack',
      sample: 'Try a starter pack',
    },
    homework: {
      heading: 'Homework',
      pitch: 'Send a link, and see who missed which word. Nobody needs an account.',
      add: 'Set homework',
      sample: 'Try a sample',
    },
    rooms: {
      heading: 'Rooms',
      pitch:
        'Play together, on the projector and the class’s phones. Each room’s report is kept here.',
      add: 'Host a room',
    },
    people: (people: number): string => count(people, 'person', 'people'),
    toReview: (profiles: number): string => `${count(profiles, 'profile', 'profiles')} to review`,
    words: (words: number): string => count(words, 'word', 'words'),
    players: (players: number): string => count(players, 'player', 'players'),
    showAll: (items: number): string => `Show all ${items}`,
    deleteReport: 'Delete this report',
    reallyDeleteReport: 'This room’s report will be deleted from this device.',
    staysHere: 'All of this is kept in this browser. Your data, below, saves a backup of it.',
  },
};

export const useMessages = messagesHook(en);
