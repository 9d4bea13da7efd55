export const site = {
  name: 'Neon Recess',
  tagline: 'Three classroom games. No sign-up.',
  about: 'About this site',
  games: {
    classmates: {
      title: 'Classmates',
      blurb: 'See a face, guess the name. Learn your whole class.',
    },
    wakeUp: {
      title: 'Hey! Wake Up!',
      blurb: 'Keep the class awake until the teacher turns round.',
    },
  },
  links: { credits: 'Credits', privacy: 'Privacy', contact: 'Contact us', data: 'Your data' },
  backToArcade: 'Back to the arcade',
  offlineReady: 'Ready to play offline.',
  newVersion: 'A new version of the game is ready.',
  update: 'Update',
  later: 'Later',
  shareOn: (place: string): string => `Share on ${place} (new tab)`,
  findUsOn: (place: string): string => `Find us on ${place} (new tab)`,
  notFound: {
    title: 'Page not found',
    heading: 'Out of order',
    detail: 'There is no game at this address.',
  },
  crash: {
    title: 'A fuse has blown',
    detail:
      'This screen could not be shown. Your games and scores are safe. Check your connection and try again.',
  },
  notSaved: {
    full: 'Not saved: this device is out of space. Nothing was changed. Free some space and try again.',
    unavailable:
      'Not saved: this browser’s storage is full, blocked or out of reach. Nothing was changed.',
    gone: 'Not saved: it has been deleted in another tab.',
    newer: 'Not saved: a newer version of the game has changed this. Reload to update.',
  },
  troubles: {
    'not-sent': 'Your message was not sent. It is waiting under Contact us.',
    'not-saving': 'Not saving: this browser’s storage is full or blocked. You can still play.',
    repaired: 'Some saved data was damaged. We kept all that we could read and set the rest aside.',
    newer:
      'Some data here was saved by a newer version. It is untouched, and not being saved over. Reload to update.',
  },
};
