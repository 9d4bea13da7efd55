import { grammarOf } from '../../../shared/i18n/grammar';
import { messagesHook } from '../../../shared/i18n/translation';
import { en as sharing } from '../../../shared/sharing/messages';
import { en as classmates } from '../messages';

const { count, date } = grammarOf('en');

export const en = {
  profiles: {
    title: 'Profiles',
    how: [
      'Pupils scan a code, and send their name, a photo and how to say the name.',
      'They never see your list. The server cannot read what they send.',
      'Nothing changes in the class until you approve it.',
    ],
    start: 'Show the code',
    noServer:
      'This needs the game’s server, and this site has none. You can pass this device round instead.',
    scan: 'Scan to send your profile',
    typeCode: (address: string): string => `Or go to ${address} and type`,
    link: 'Profile link',
    until: (at: number): string =>
      `The code works until ${date(at)}. What has been sent waits on the server for 400 days more.`,
    ended:
      'The code has stopped working. Review what has arrived, and then you can show a new one.',
    stop: 'Stop collecting',
    reallyStop:
      'The code will stop working. Profiles that have arrived stay here for you to review.',
    yesStop: 'Yes, stop',
    waiting: (profiles: number): string =>
      profiles === 0
        ? 'No profiles are waiting'
        : `${count(profiles, 'profile is', 'profiles are')} waiting`,
    unread: (profiles: number): string =>
      `${count(profiles, 'profile', 'profiles')} could not be read, and so ${profiles === 1 ? 'is' : 'are'} deleted from the server. Ask whoever is missing to send theirs again.`,
    newer: (profiles: number): string =>
      `${count(profiles, 'profile needs', 'profiles need')} a newer version of Neon Recess. Update this page before you stop collecting.`,
    review: (profiles: number): string => `Review ${count(profiles, 'profile', 'profiles')}`,
    noneLeft: 'Nothing left to review',
    theirPhoto: 'The photo that they sent',
    goesBy: (name: string): string => `Goes by ${name}`,
    onYourList: 'On your list',
    asNew: 'Add as a new person',
    choose: 'Choose…',
    severalFit: 'The name fits more than one person.',
    approve: 'Approve',
    later: 'Later',
    discard: 'Discard',
    reallyDiscard: (name: string): string =>
      `Delete the profile sent as ${name}? This cannot be undone.`,
    discardAll: 'Discard all',
    reallyDiscardAll: 'Delete every profile that is waiting? This cannot be undone.',

    yourProfile: 'Your profile',
    whoSees:
      'Only the teacher who gave you this code can open what you send. They use it to learn your name, and may show it to your class or share it with other teachers. The server cannot read it, and deletes it once your teacher has dealt with it, or else after about 400 days. The photo is up to you.',
    fields: {
      name: { label: 'Your name', detail: 'In full, as it is on the class list.' },
      preferred: { label: 'Preferred name', detail: 'Optional. What you like to be called.' },
      note: { label: 'How to say it', detail: 'Optional. Write it as it sounds, like shiv-AWN.' },
    },
    send: 'Send',
    sending: 'Sending…',
    sent: 'Sent!',
    sentDetail: 'Your teacher will look at it before it is used. Nothing is kept on this device.',
    sendAnother: 'Send another',
  },
};

export const useMessages = messagesHook({ ...classmates, ...sharing, ...en });
