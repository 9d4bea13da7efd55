import { grammarOf } from '../../shared/i18n/grammar';
import { messagesHook } from '../../shared/i18n/translation';
import { en as sharing } from '../../shared/sharing/messages';

const { count, list } = grammarOf('en');

const words = (amount: number): string => count(amount, 'word', 'words');
const due = (date: string): string => `Due ${date}`;

export const en = {
  homework: {
    title: 'Homework',
    words,
    due,
    about: (amount: number, ways: string[], date: string | null): string =>
      [words(amount), list(ways), ...(date ? [due(date)] : [])].join(' · '),

    set: 'Set homework',
    whichPack: 'Which words?',
    newPack: 'New pack',
    newPackDetail: 'Paste this week’s list.',
    name: 'Title',
    wordsChosen: (chosen: number, of: number): string => `Words: ${chosen} of ${of}`,
    wordsUpTo: (most: number): string => `Choose up to ${most}`,
    chooseAll: 'All',
    chooseFirst: (most: number): string => `The first ${most}`,
    chooseNone: 'None',
    moreWords: 'Show more',
    ways: 'Ways to play',
    dueDate: 'Due date',
    dueDetail: 'Optional. Late work still arrives, and is marked late.',
    class: 'Class',
    classDetail: 'To see who has not handed in. Its names stay on this device.',
    noClass: 'No class',
    keyWarning:
      'Only this browser holds the key to your pupils’ results. With no backup, a cleared browser loses them for good. One backup, saved after you first set homework, covers later homework too.',
    backUp: 'Save a backup',
    faults: {
      noWords: 'Choose at least one word.',
      noWays: 'Choose at least one way to play.',
      pastDue: 'Choose a due date from today on, or none.',
    },
    create: 'Create homework',

    handOut: 'Hand it out',
    link: 'Homework link',
    invitation: (title: string): string => `Homework: ${title}`,
    typeCode: (address: string): string => `Pupils open the link, or type this code at ${address}`,
    slips: 'Slips to print',
    scanOrType: (address: string): string => `Scan, or go to ${address} and type:`,
    scanToStart: 'Scan this to start.',
    tooLongForSlips:
      'This homework is too long for a QR code that a phone can read. Send the link instead, or set fewer words.',

    collect: 'Collect it',
    byThemselves: (date: string): string =>
      `Results arrive here by themselves until ${date}. The server cannot read them.`,
    stoppedTaking: (date: string): string => `This homework stopped taking results on ${date}.`,
    closed: 'The server no longer holds this homework. The results below stay on this device.',
    addResults: 'Add results',
    addResultsDetail: 'Paste result links: one, or a whole thread of messages.',
    add: 'Add',
    scan: 'Scan',
    scanDetail: 'Hold each pupil’s QR code up to the camera in turn.',
    noCamera:
      'No camera could be opened. It needs your permission and an https address. Paste the links instead.',
    noLinks: 'There is no result link in that.',
    added: (results: number): string =>
      results === 0 ? 'Nothing new.' : `${count(results, 'result', 'results')} added.`,
    repeated: (results: number): string =>
      `${count(results, 'result was', 'results were')} already in.`,
    elsewhere: (results: number): string =>
      `${count(results, 'result was', 'results were')} for other homework of yours, and went there.`,
    unread: (results: number): string =>
      `${count(results, 'result was', 'results were')} set aside: cut short, damaged, or not for your homework.`,
    setAside: (results: number): string =>
      `Set aside in all, as damaged or not for this homework: ${results}.`,
    deleted: (messages: number): string =>
      `Of those, ${messages} could not be decrypted, and ${messages === 1 ? 'was' : 'were'} deleted from the server.`,
    newer: (results: number): string =>
      `${count(results, 'result needs', 'results need')} a newer version of Neon Recess. Update this page to collect what is waiting on the server.`,
    notRead: (results: number): string => `${results} could not be read`,
    makePack: 'Make a pack of these',
    hardPack: (title: string): string => `Hardest words: ${title}`,

    more: 'Manage this homework',
    privateLink: 'Private link',
    privateLinkDetail:
      'Opens this report on your other device. Whoever has it can read and delete the results, so keep it from pupils.',
    copyPrivate: 'Copy private link',
    delete: 'Delete homework',
    reallyDelete: 'This homework and its results will be deleted from this device.',
    reallyDeleteBox:
      'This homework and its results will be deleted from this device and from the server. Its link will stop working.',
    notHere: 'This homework is not on this device. Open its private link, or restore your backup.',
    sealedResult: 'A sealed result',
    notSetHere:
      'It opens only where the homework was set. Pupils: send this link to your teacher. Teachers: paste it into Add results there, or restore your backup here and open the homework’s link first.',
    openReport: 'Open the report',
    yours: 'You set this homework.',

    setOn: (date: string): string => `Set ${date}`,
    older: 'Show older homework',

    nameDetail: 'As your teacher knows you, with your surname.',
    onlyTeacher: 'Only your teacher can read your name and answers.',
    onThisDevice: 'Started on this device',
    continueAs: (name: string): string => `Continue as ${name}`,
    resultOf: (name: string): string => `Result of ${name}`,
    part: (part: number, of: number): string => `Part ${part} of ${of}`,
    laterToo: 'You can stop and come back. Your place is kept.',
    notLater: 'This device cannot keep your place. Finish before you close this page.',
    wellDone: 'All done!',
    anotherGo: 'Another turn',
    handedIn: 'Handed in.',
    handedInDetail: 'It is waiting for your teacher.',
    waiting:
      'Not with your teacher yet. It is kept here, and is sent when this page is open and online.',
    waitingUnkept:
      'Not with your teacher yet, and this device cannot save it. Keep this page open until it is handed in, or send this link to your teacher.',
    sendYourself: 'Send it yourself',
    lastStep: 'One last step',
    sendLink: 'Send this link to your teacher, or show its QR code. Only your teacher can read it.',
    refused: 'The server is not taking this homework any more. Send this link to your teacher.',
    resultLink: 'Result link',
    resultMessage: (title: string): string => `My homework: ${title}`,
  },
};

export const useMessages = messagesHook({ ...sharing, ...en });
