import { messagesHook } from '../i18n/translation';

export const en = {
  staff: {
    title: 'For staff',
    passcode: 'Staff passcode',
    detail: 'Whoever runs this server has it. This browser remembers it for 12 hours.',
    submit: 'Continue',
    wrong: 'That is not the passcode.',
    tooMany: 'Too many wrong tries from this network. Wait five minutes.',
    moderate: 'Remove a score',
    reallyRemove: 'This score will be taken off the board for everyone.',
  },
};

export const useMessages = messagesHook(en);
