import { messagesHook } from '../../../shared/i18n/translation';
import { en as play } from '../../../shared/play/messages';
import { en as sharing } from '../../../shared/sharing/messages';
import { en as rooms } from '../messages';

export const en = {
  show: {
    help: [
      'Put this screen on the projector. The class scans the QR code, or goes to the address and types the code.',
      'Page Down, the right arrow or a presenter’s clicker takes the game on.',
      'Under Teacher’s tools you can lock the room, remove a player, end the game and open its report.',
    ],
    wayIn: 'How to join',
    locked: 'Locked',
    players: 'Players',
    answered: 'Answered',
    cameIn: (name: string): string => `${name} has come in.`,
    prompts: {
      hangman: 'Find the word',
      spell: 'Spell the word',
      unscramble: 'Put them in order',
      pick: 'Which word is it?',
    },
    sayAgain: 'Say it again',
    peek: 'Show it for a moment',
    reveal: 'Show the answer',
    answer: 'The answer',
    slips: {
      hangman: 'The commonest wrong letter:',
      pick: 'Not to be mixed up with',
      typed: 'The commonest slip',
    },
    topFive: 'Top five',
    nextFace: 'Next face',
    sayHello: 'Say hello to',
    thisIs: (name: string): string => `This is ${name}.`,
    faceGone: 'This person is no longer on this device. Go on to the next face.',
    drumRoll: 'And the winners are…',
    anotherGame: 'Another game',
    tools: 'Teacher’s tools',
    lock: 'Lock the room',
    away: '(away)',
    left: '(has left)',
    remove: (name: string): string => `Remove ${name}`,
    reallyRemove: (name: string): string =>
      `${name} will lose their place and score, and cannot come back for ten minutes.`,
    yesRemove: 'Yes, remove',
    endGame: 'End the game',
    reallyEnd: 'The rest of this game will not be played.',
    reallyCutShort:
      'This question will not count, unless you show its answer first. The rest will not be played.',
    yesEnd: 'Yes, end it',
    report: 'See the report',
    results: 'Results as CSV',
    solved: 'Words solved',
    close: 'Close the room',
    reallyClose:
      'Everyone will be sent out, and the scores go with the room. Reports stay under For teachers.',
    yesClose: 'Yes, close it',
  },
};

export const useMessages = messagesHook({ ...sharing, ...play, ...rooms, ...en });
