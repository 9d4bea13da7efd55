import { en as core } from '../../shared/i18n/messages';
import { messagesHook } from '../../shared/i18n/translation';
import { en as play } from '../../shared/play/messages';
import { en as sharing } from '../../shared/sharing/messages';

export const en = {
  rooms: {
    title: 'Rooms',
    needsServer: 'Rooms need a server',
    needsServerDetail:
      'In a room, a whole class races the same word on their own phones. This copy of the game has no server to connect them. A teacher can run one on any computer with Node.js, from the game’s folder:',
    rules: [
      'Everyone races the same word, with 10 misses and 2 minutes.',
      'Letters in a row make a streak: 10 points, then 20, then 30.',
      'If you drop off, open the room again. Your score waits for you.',
    ],
    room: (code: string): string => `Room ${code}`,
    joinHeading: 'Got a code?',
    code: 'Room code',
    codeShort: 'Code',
    nickname: 'Nickname',
    nicknameDetail: 'Leave it empty to be given one.',
    join: 'Join',
    host: 'the host',
    backTo: (code: string, name: string): string => `Back to ${code} as ${name}`,
    hostHeading: 'For the teacher',
    hostDetail: 'Put this screen on the projector. The class joins with a code.',
    wordCount: 'Number of words',
    noKeys:
      'A room has only English and Spanish keys, and they cannot spell this pack. Play it in Teams, or share its link.',
    hostRoom: 'Host a room',
    goTo: 'Scan the code, or go to',
    players: 'Players',
    nobodyYet: 'Players appear here as they join.',
    lock: 'Lock the room',
    lockedAt: (players: number): string => `${players}, locked`,
    away: '(away)',
    progressOf: (name: string): string => `Letters found by ${name}`,
    outcomes: { won: 'Solved', lost: 'Not solved' },
    remove: (name: string): string => `Remove ${name}`,
    reallyRemove: (name: string): string =>
      `${name} will lose their place and score, and cannot come back for ten minutes.`,
    yesRemove: 'Yes, remove',
    reveal: 'Show the answer',
    endGame: 'End the game',
    results: 'Results as CSV',
    close: 'Close the room',
    reallyClose: 'The results have not been saved, and go when the room does.',
    yesClose: 'Yes, close it',
    youAreIn: (name: string): string => `You’re in, ${name}!`,
    waitForStart: 'The game begins when the host presses Start.',
    waitForNext: 'You join in at the next word.',
    waitForOthers: 'Shh! Others are still guessing.',
    place: (place: number, players: number): string => `You are number ${place} of ${players}`,
    reconnecting: 'No connection. Trying again…',
    heldUp: 'The server cannot take moves just now. Yours are kept. Trying again…',
    refusals: {
      'no-answer': core.ranked.noAnswer,
      'bad-request': 'The server did not understand that. Reload the page and try again.',
      'too-many-requests': 'Too fast! Wait a moment and try again.',
      'server-error': 'Something went wrong on the server. Try again.',
      'server-full': 'The server is full. Try again later.',
      'no-words': 'There are no words to play in that list.',
      'staff-only': 'Hosting a room needs the staff passcode.',
      'no-such-room': 'No room has that code. Check it and try again.',
      'room-locked': 'The host has locked this room.',
      'room-full': 'This room is full.',
      'game-over': 'The game in this room is over.',
      'name-taken': 'Someone here has that nickname. Choose another.',
      'rude-name': core.ranked.rudeName,
      removed: 'The host has removed you from the room.',
      'room-ended': 'This room has closed.',
      'server-restarted':
        'The server was restarted, and this room is gone. Ask the host for a new code.',
      'opened-elsewhere': 'Your place is now open in another tab.',
      'not-allowed': 'That cannot be done from here.',
    },
    solved: 'Words solved',
    teams: 'Teams',
  },
};

export const useMessages = messagesHook({ ...sharing, ...play, ...en });
