import { grammarOf } from '../../shared/i18n/grammar';
import { en as core } from '../../shared/i18n/messages';
import { messagesHook } from '../../shared/i18n/translation';

const { count } = grammarOf('en');

export const en = {
  classmates: {
    ...core.site.games.classmates,
    class: 'Class',
    demo: 'Demo class',
    demoDetail: 'Twelve made-up students, ready to meet.',
    newClass: 'New class',
    newClassDetail: 'Bring your own class list and photos.',
    className: 'Class name',
    saveClass: 'Save class',
    noSuchClass:
      'That class is not on this device. A class stays in the browser where it was made.',
    staysHere: 'Names and photos stay on this device. Nothing is uploaded.',
    people: (people: number): string => count(people, 'person', 'people'),
    meet: 'Meet the class',
    ask: { title: 'Pick someone', detail: 'Whom to ask next, so that all get a turn.' },
    rules: [
      'Open a class and look through its faces first.',
      'In Hangman the photo is your clue. Spell the full name, with six misses and no clock.',
      'In Face Guess you type the name, with one try. The given name or a nickname will do.',
      'In Pick the face you tap one of four photos, or press 1 to 4.',
      'Accents do not matter, but Ñ has its own key.',
      'Play as long as you like, then press Finish. The leaderboard counts your first try at each person.',
    ],
    tipsHeading: 'Tips for guessing names',
    tips: [
      'Start with A, E and O: nearly every name has one.',
      'Then try N, R, L and S.',
      'Count the slots. The given name comes first.',
      'Say each name aloud once you have it. It will stick.',
    ],
    modes: {
      'face-guess': { title: 'Face Guess', detail: 'See a face, type the name.' },
      pick: { title: 'Pick the face', detail: 'See a name, find the face.' },
      practice: { title: 'Practice', detail: 'A few minutes a day, for a week.' },
      hangman: { title: 'Hangman', detail: 'Spell the name, letter by letter.' },
    },
    who: 'Who is this?',
    name: 'Name',
    youTyped: (text: string): string => `You typed “${text}”`,
    whichIs: 'Which one is',
    photo: (place: number): string => `Photo ${place}`,
    replayMissed: 'Replay the ones I missed',
    practice: {
      begin: 'Learn them in a week',
      explanation:
        'First you pick each face, then you type the name. A name comes back just before you would forget it.',
      due: (people: number): string =>
        people === 0 ? 'Nobody is due today' : `${count(people, 'name is', 'names are')} due today`,
      dueToday: 'Due today',
      knownOf: (known: number, all: number): string => `You know ${known} of ${all}.`,
      standings: { known: 'Known', shaky: 'Shaky', new: 'New' },
      start: 'Start',
      seeProgress: 'See my progress',
    },
    whoIsThis: 'The classmate to name',
    verdicts: { right: 'That’s right!', close: 'Close enough!', wrong: 'Not this time' },
    thisIs: (name: string): string => `This is ${name}.`,
    sayIt: (note: string): string => `Say it: ${note}`,
    next: 'Next',
    finished: 'Class dismissed!',
    rounds: 'Rounds won',
    firstTry: 'On the first try',
    backToClass: 'Back to the class',
    addPhotos: 'Add photos',
    noPhotos: {
      title: 'No photos yet',
      detail: 'The games need faces, and nobody in this class has a photo. One is enough to start.',
    },
    cannotDeal: {
      pick: {
        title: 'One more face, please',
        detail: 'Pick the face needs photos of two people with different names.',
      },
      hangman: {
        title: 'No names to spell',
        detail: 'Nobody with a photo has a name that these keys can spell.',
      },
    },
  },

  editing: {
    addFiles: 'Add from files',
    addPerson: 'Add a person',
    edit: (name: string): string => `Edit ${name}`,
    noPhoto: 'No photo',
    missingPhotos: (people: number): string =>
      `${count(people, 'person is', 'people are')} missing a photo. The games deal only those who have one.`,
    fields: {
      given: { label: 'Given name' },
      family: { label: 'Family name' },
      preferred: { label: 'Preferred name', detail: 'Shown in place of the given name.' },
      nickname: { label: 'Nickname', detail: 'It counts as a right answer.' },
      note: { label: 'How to say it' },
      pronouns: { label: 'Pronouns' },
      memo: {
        label: 'Your note',
        detail: 'Something to remember them by. Only Practice shows it.',
      },
    },
    nameFaults: { blank: 'Type a name first.', 'too-long': 'A name can be 80 characters at most.' },
    me: 'This is me',
    meDetail: 'The games on this device will not ask you for your own name.',
    removePerson: 'Remove',
    reallyRemove: (name: string): string =>
      `Remove ${name} and their photo from this class? This cannot be undone.`,
    photo: 'The photo',
    takePhoto: 'Take a photo',
    choosePhoto: 'Choose a photo',
    removePhoto: 'Remove photo',
    snap: 'Snap!',
    closeCamera: 'Close camera',
    noCamera: 'The camera could not be used here. Choose a photo instead.',
    crop: 'Crop',
    zoom: 'Zoom',
    across: 'Left, right',
    down: 'Up, down',
    tools: 'This class',
    print: 'Print a face sheet',
    saveFile: 'Save as a file',
    withPronouns: {
      label: 'Put pronouns in the file',
      detail: 'Whoever is given the file can read them.',
    },
    fileMade:
      'The file holds shown names, nicknames, how to say them and photos. To open it on another device, choose Classmates, New class.',
    rename: 'Rename',
    deleteClass: 'Delete class',
    reallyDelete: (name: string): string =>
      `Delete ${name} with its photos, practice history and scores? This cannot be undone.`,
    changes: {
      details: {
        name: 'Name',
        preferred: 'Preferred name',
        nickname: 'Nickname',
        note: 'How to say it',
        pronouns: 'Pronouns',
        photoId: 'Photo',
        username: 'Username',
        schoolId: 'ID',
        group: 'Group',
        emailHash: 'E-mail',
      },
      none: 'none',
      hidden: '(not shown)',
      to: 'becomes',
      oldPhoto: 'the old photo',
      newPhoto: 'a new photo',
      byPupils: 'Changed by students',
      putBack: 'Put back',
      keepAll: 'Keep these changes',
    },
    profile: {
      title: 'Complete your profile',
      passRound: 'Pass the device round',
      explanation:
        'Each student finds their name, adds a photo and says what they like to be called. Until you unlock it, the rest of the arcade is closed, so nothing can be deleted.',
      pin: 'PIN',
      pinDetail: 'Optional. Without one, anyone can unlock it. It unlocks by itself after an hour.',
      start: 'Start',
      findName: 'Find your name',
      thanks: (name: string): string => `Thank you, ${name}! Pass it on.`,
      end: 'Teacher: finish',
      teacherOnly: 'This is for the teacher. Everyone else, pass it on!',
      unlock: 'Unlock',
      wrongPin: 'That is not the PIN.',
    },
  },
};

export const useMessages = messagesHook(en);
