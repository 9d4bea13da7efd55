import { en as core } from '../../shared/i18n/messages';
import { messagesHook } from '../../shared/i18n/translation';

export const en = {
  about: {
    credits: core.site.links.credits,
    creditSections: [
      {
        heading: 'Inspired by',
        items: [
          'Neon Hangman, for a word game that glows.',
          'Hey! Wake Up!, for a classroom that will not stay awake.',
          'The classmate hangman of Relaciona, for learning names by playing.',
          'Kahoot and Blooket, for a class that plays as one. Spelling Shed, Wordwall and Quizlet, for one list played many ways.',
        ],
      },
      {
        heading: 'Fonts',
        items: [
          'Monoton, by Vernon Adams. SIL Open Font License 1.1.',
          'VT323, by Peter Hull. SIL Open Font License 1.1.',
          'Andika, by SIL International. SIL Open Font License 1.1.',
          'Atkinson Hyperlegible Next, by the Braille Institute. SIL Open Font License 1.1.',
        ],
      },
      {
        heading: 'Art, sound and words',
        items: [
          'The demo class is drawn with Open Peeps, by Pablo Stanley (CC0 1.0), through DiceBear (MIT). Its pupils are made up.',
          'All other art and all sound were made for this game. MIT licence, like its code.',
          'The word lists, their hints and the Spanish translation are model-written.',
          'Spelling is checked against SCOWL, by Kevin Atkinson (its own permissive licence), and the Spanish dictionary of RLA-ES, by Santiago Bosio and others (GPL 3, LGPL 3 or MPL 1.1). Words are screened with Obscenity (MIT).',
          'PDF rosters are read with pdf.js (Apache 2.0) and Adobe’s character maps (BSD).',
        ],
      },
    ],
    privacy: core.site.links.privacy,
    staysHeading: 'What stays on this device',
    stays: [
      'Your settings, scores and games, and every name and photo in your classes. They leave only in a file that you save yourself.',
      'The reports of your homework and rooms, and the key that opens homework results. A class list is never sent with homework.',
      'Homework done here keeps the pupil’s name and answers here too, until Erase everything.',
      'There are no accounts, adverts or analytics. If you sign in as staff, a cookie remembers that for 12 hours, or until you sign out. Signing out with no connection leaves one that cancels it.',
      'A server may have a proxy in front, which sets the cookie neon-recess-process. It keeps you on the same part of the server, says nothing about you, and goes when the browser closes.',
    ],
    leavesHeading: 'What leaves it',
    leaves: [
      'What you write in Contact us goes to the site’s owner through EmailJS, when you press Send.',
      'If the owner has turned on online words, WordsAPI is asked for a word or its meaning. It is told nothing about you but your network address, and you can turn this off in Settings.',
      'In a room or a ranked game, your nickname, student, answers and score go to the server that this page came from, and so do the words that a host takes from a pack. Shared scores stay there. In Who is this?, the server hears only which shape was right.',
      'Each open page gives the server a random number, so that it gets only its share of the school’s limits. A reload makes a new one.',
      'A link to a challenge or a pack holds its words, and goes only where you send it.',
      'Homework’s title, words and options go to the server that this page came from, or into its link if there is none. Anyone who has the link or the code can read them.',
      'When you finish homework, your name and answers are encrypted on this device so that only your teacher can read them. The server sees when a result came, its size and your network address. It takes results for 20 weeks, and deletes them 400 days after that, or when the teacher deletes the homework.',
      'A profile that you send to a teacher, with your name, photo and how to say the name, is encrypted in the same way. The server deletes it once the teacher has dealt with it, or else 400 days after the code stops working. The teacher may keep it with the class, show it in games and give it to others in a class file.',
      'Encryption does not stop someone giving another’s name, or the site’s owner changing the site’s code. A typed code trusts the server to hand over the teacher’s own key; a link or a QR code checks it.',
      'The share icons are plain links. Those sites hear nothing until you press one.',
    ],
  },
};

export const useMessages = messagesHook(en);
