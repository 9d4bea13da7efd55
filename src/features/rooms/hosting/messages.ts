import { en as classmates } from '../../../games/classmates/messages';
import { en as words } from '../../../games/words/messages';
import { messagesHook } from '../../../shared/i18n/translation';
import { en as supports } from '../../../shared/settings/messages';
import { en as rooms } from '../messages';

export const en = {
  hosting: {
    heading: 'For the teacher',
    hostRoom: 'Host a room',
    game: 'Game',
    way: 'Way to play',
    class: 'Class',
    facesStay: 'The photos and names stay on this device. Phones see only four shapes.',
    leaveOut: (out: number): string => (out > 0 ? `Who is in (${out} left out)` : 'Who is in'),
    counts: { words: 'Number of words', who: 'Number of faces' },
    times: { words: 'Time for a word', who: 'Time for a face', together: 'Length of the lesson' },
    duration: (seconds: number): string => (seconds < 60 ? `${seconds} s` : `${seconds / 60} min`),
    noClock: 'None',
    more: 'Teams, supports and more',
    teams: 'Teams',
    noTeams: 'No teams',
    madeUpNames: 'Made-up nicknames only',
    madeUpDetail:
      'Switch it off to let players type their own, which the server and the projector then see.',
    movesOn: 'Move on by itself',
    readChoices: 'Read the choices aloud',
    faults: {
      hangman: 'Hangman has no keys for these words. Choose another way to play.',
      spell: 'This pack has no words yet.',
      mix: 'This pack has no words yet.',
      unscramble: 'Unscramble needs words with two different letters or more.',
      pick: 'A pick needs two words or more, with different hints.',
      together: 'This game needs two words or more, with different hints.',
      who: 'This game needs four people with different names, and at least one photo.',
      'no-list': 'The words could not be loaded. Check the connection, or choose others.',
      'too-long': 'These words and hints are too long to send to a room. Choose fewer words.',
    },
  },
};

export const useMessages = messagesHook({ ...classmates, ...words, ...supports, ...rooms, ...en });
