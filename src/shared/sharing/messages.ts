import { messagesHook } from '../i18n/translation';

export const en = {
  sharing: {
    share: 'Share',
    email: 'E-mail',
    qr: 'QR code',
    copyLink: 'Copy link',
    copied: 'Copied.',
    notCopied: 'This browser would not copy it. Select the text and copy it yourself.',
    copyResult: 'Copy result',
    onlyInSchool: 'This link works only in school: its address cannot be reached from home.',
    onlyHere:
      'This link works only in school, and as it points at localhost, only on this computer.',
    localhost: 'This address points at localhost, which no other device can open.',
    startWith: 'Publish the game, or start it with',
    tooLongForQr:
      'This is too long for a QR code that a phone can read. Send the link or the file instead.',
  },
};

export const useMessages = messagesHook(en);
