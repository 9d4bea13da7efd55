import { messagesHook } from '../i18n/translation';

export const en = {
  drafts: {
    unsaved: 'You left something unsaved.',
    resume: 'Go back to it',
    discard: 'Start again',
    reallyDiscard: 'What you have not saved here will be thrown away.',
    yesDiscard: 'Yes, throw it away',
  },

  backupReminder: {
    text: 'You have put in a lot that is only in this browser. A backup file keeps it safe.',
    backUp: 'Save a backup',
  },
};

export const useMessages = messagesHook(en);
