import { grammarOf } from '../../shared/i18n/grammar';
import { en as core } from '../../shared/i18n/messages';
import { messagesHook } from '../../shared/i18n/translation';

const { count } = grammarOf('en');

export const en = {
  rooms: {
    title: 'Rooms',
    needsServer: 'Rooms need a server',
    needsServerDetail:
      'In a room, a whole class plays together on their own phones. This copy of the game has no server to connect them. A teacher can run one on any computer with Node.js, from the game’s folder:',
    rules: [
      'Of equal scores, the quicker is ahead.',
      'If you drop off, open the room again. Your score waits for you.',
    ],
    games: {
      words: {
        title: 'Words',
        detail: 'Everyone gets the same word at once, on their own phone.',
        briefing: 'Everyone gets the same word. Answer on your phone.',
      },
      together: {
        title: 'Hey! Wake Up!',
        detail:
          'Right answers earn nudges, and the whole class spends them to keep one classroom awake.',
        briefing:
          'A right answer earns a nudge. Look up, and keep every desk above its line together.',
      },
      who: {
        title: 'Who is this?',
        detail: 'An icebreaker: a face from your class, and four names to choose from.',
        briefing: 'Look at the face on the big screen, and press the shape beside the right name.',
      },
    },
    room: (code: string): string => `Room ${code}`,
    joinHeading: 'Got a code?',
    code: 'Room code',

    nickname: 'Nickname',
    nicknameDetail: 'Leave it empty to be given one.',
    madeUpDetail: 'You will be given a nickname.',
    join: 'Join',
    host: 'the host',
    backTo: (code: string, name: string): string => `Back to ${code} as ${name}`,
    youAreIn: (name: string): string => `You’re in, ${name}!`,
    yourTeam: (team: string): string => `Your team: ${team}`,
    teamNames: ['Comets', 'Dragons', 'Lions', 'Robots'],
    waitForStart: 'Wait for the game to start.',
    waitForNext: 'You join in at the next question.',
    waitForNextGame: 'This is the last question. Stay, and you are in the next game.',
    cameAtTheEnd: 'This game is over. Stay, and you are in the next one.',
    getReady: 'Get ready',
    questionLabel: 'Question',
    question: (number: number, of: number): string => `Question ${number} of ${of}`,
    shapes: { triangle: 'Triangle', circle: 'Circle', square: 'Square', star: 'Star' },
    answered: 'That’s your answer',
    sending: 'Sending your answer…',
    notInYet: 'It is waiting on this phone, and counts once it arrives.',
    wordHidden: 'The word is hidden until everyone sees it.',
    waitForOthers: 'Shh! Others are still thinking.',
    place: (place: number): string => (place === 1 ? 'You are first!' : `You are number ${place}.`),
    justAhead: (name: string, points: number): string =>
      points > 0
        ? `${name} is ${count(points, 'point', 'points')} ahead.`
        : `${name} is just ahead, on time.`,
    teamLeads: 'Your team is on top!',
    earned: 'Right! You have a nudge.',
    lookUp: 'Look up: which desk needs it?',
    comesBack: 'That one will come back',
    next: 'Next',
    lessonEnds: { won: 'Everyone is awake!', lost: 'Caught napping!' },
    classNudges: (nudges: number): string => `The class gave ${count(nudges, 'nudge', 'nudges')}.`,
    ownNudges: (nudges: number): string => `You gave ${count(nudges, 'nudge', 'nudges')}.`,
    eyesUp: 'Look at the big screen…',
    thanks: 'Well played!',
    stay: 'Stay for another game.',
    youLeft: 'You have left',
    seatFreedLater: 'The room will be told as soon as there is a connection.',
    reconnecting: 'No connection. Trying again…',
    answerWaits: 'No connection. Your answer is waiting. Trying again…',
    tooLate: {
      answer: 'Your last answer came too late, so it did not count.',
      guess: 'Your last letter came too late, so it did not count.',
      nudge: 'Your last nudge came too late, so it did not count.',
    },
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
      'game-over': 'This game is over. If another one starts, press Join again.',
      'name-taken': 'Someone here has that nickname. Choose another.',
      'rude-name': core.ranked.rudeName,
      removed: 'The host has removed you from the room.',
      'room-ended': 'This room has closed.',
      'server-restarted':
        'The server was restarted, and this room is gone. Ask the host for a new code.',
      'opened-elsewhere': 'Your place is now open in another tab.',
      'not-allowed': 'That cannot be done from here.',
    },

    teams: 'Teams',
  },
};

export const useMessages = messagesHook(en);
