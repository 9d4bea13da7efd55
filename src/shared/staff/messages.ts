import { messagesHook } from '../i18n/translation';

export const en = {
  staff: {
    title: 'For staff',
    passcode: 'Staff passcode',
    detail:
      'Whoever runs this server has it. If that is you, look in the window where you started it. This browser remembers it for 12 hours.',
    submit: 'Continue',
    wrong: 'That is not the passcode.',
    tooMany: 'Too many wrong tries. Wait five minutes.',
    signedIn: 'You are signed in as staff.',
    signOut: 'Sign out',
    signedOut: 'You are signed out.',
    oldLink:
      'That link no longer signs in. You will be asked for the staff passcode when it is needed.',
    moderate: 'Remove a score',
    reallyRemove: 'This score will be taken off the board for everyone.',
  },
};

export const useMessages = messagesHook(en);
