import { messagesHook } from '../../shared/i18n/translation';

export const en = {
  join: {
    code: 'Code',
    codeDetail: 'From your teacher, for a room, homework or your profile.',
    noCode: 'A code has five letters or eight. Check it and try again.',
    noServer: 'This site has no codes. Open the link from your teacher, or scan its QR code.',
  },
};

export const useMessages = messagesHook(en);
