import { messagesHook } from '../i18n/translation';

export const en = {
  paper: {
    print: 'Print',
    detail: 'Black on white, for A4 or Letter.',
  },
};

export const useMessages = messagesHook(en);
