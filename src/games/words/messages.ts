import type { WordSource } from '../../engine/rounds/turn';
import type { Level } from '../../engine/settings';
import type { Totals } from '../../engine/words/run';
import { grammarOf } from '../../shared/i18n/grammar';
import { en as core } from '../../shared/i18n/messages';
import { messagesHook } from '../../shared/i18n/translation';

const { count } = grammarOf('en');

export const en = {
  words: {
    ...core.site.games.words,
    choose: 'Choose your words',
    level: 'Level',
    levels: { easy: 'Easy', medium: 'Medium', hard: 'Hard' } satisfies Record<Level, string>,
    category: 'Category',
    sources: {
      dictionary: 'Dictionary',
      pack: 'Word packs',
      notebook: 'Notebook',
      daily: 'Daily word',
      challenge: 'Challenge',
      animals: 'Animals',
      food: 'Food',
      transport: 'Transport',
      science: 'Science',
      geography: 'Geography',
      sports: 'Sports',
      nature: 'Nature',
      body: 'The body',
      school: 'School',
      music: 'Music',
    } satisfies Record<WordSource, string>,
    language: 'Language of the words',
    ownWords: 'Own',
    more: {
      daily: { title: 'Daily word', detail: 'One word for everyone, once a day.' },
      challenge: { title: 'Challenge a friend', detail: 'Send a word in a link.' },
      teams: { title: 'Teams', detail: 'Take turns on one screen.' },
      rooms: { title: 'Rooms', detail: 'Race the class, each on a phone.' },
      packs: { title: 'Word packs', detail: 'Play and share your own lists.' },
      notebook: { title: 'Notebook', detail: 'The words that got away.' },
      statistics: { title: 'Statistics', detail: 'How you are doing.' },
    },
    online: 'Online words',
    onlineDetail:
      'Dictionary words from an adult dictionary, screened by a filter that can miss things.',
    fromNextWord: 'These changes start with the next word.',
    rules: [
      'Tap or type letters to find the hidden word.',
      'You have 10 misses and 2 minutes for each word.',
      'Letters in a row make a streak: 10 points, then 20, then 30. A miss starts it again.',
      'Stuck? The light bulb gives a free hint.',
      'Your score grows from word to word, until you lose one.',
    ],
    endRun: 'End run',
    does: { continue: 'Next word', leave: 'Play later', endRun: 'Stop and score' },
    endings: {
      solved: core.hangman.outcomes.won,
      retired: 'Great run!',
      missed: 'Game over',
      late: 'Time’s up!',
    },
    solved: 'Words solved',
    thisWord: 'This word',
    bestStreak: 'Top streak',
    notRanked: 'Relaxed games and your own words are not ranked.',
    noWord: 'The words could not be loaded. Check your connection.',
    waiting: ({ score, solved }: Totals): string =>
      `Your run is waiting: ${count(solved, 'word', 'words')} and ${count(score, 'point', 'points')}.`,
  },
};

export const useMessages = messagesHook(en);
