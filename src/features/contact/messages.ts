import { grammarOf } from '../../shared/i18n/grammar';
import { en as core } from '../../shared/i18n/messages';
import { messagesHook } from '../../shared/i18n/translation';

const { count } = grammarOf('en');

export const en = {
  contact: {
    title: core.site.links.contact,
    notSetUp:
      'The contact form is not set up on this copy of the game, so it cannot send anything.',
    writeTo: 'You can write to',
    kind: 'What would you like to do?',
    kinds: { message: 'Write to us', review: 'Leave a review' },
    rating: 'Your rating',
    stars: (stars: number): string => count(stars, 'star', 'stars'),
    name: 'Name',
    email: 'E-mail',
    message: 'Message',
    comment: 'Comment',
    optional: 'Optional.',
    send: 'Send',
    sending: 'Sending…',
    sent: 'Sent. Thank you!',
    copy: 'Copy message',
    faults: {
      name: 'Tell us your name.',
      email: 'Type an address such as name@example.org.',
      message: 'Write a few words first.',
      rating: 'Choose from one to five stars.',
    },
    failures: {
      offline: 'Not sent: there is no connection to the mail service. Your text is still here.',
      'timed-out':
        'The mail service did not answer, so it may not have been sent. Your text is still here.',
      'sent-before-edits':
        'What you changed while it was being sent did not go with it. Your text is still here.',
      busy: 'Not sent: the mail service is busy. Wait a moment and try again.',
      refused: 'Not sent: the mail service refused it. Your text is still here.',
    },
  },
};

export const useMessages = messagesHook(en);
