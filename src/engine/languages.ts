import type { KeyLayout } from './settings';

interface LanguageFacts {
  /** In the language itself, so that its speakers can find it from any other. */
  name: string;
  /** A space starts a new row. An accented letter with no key is revealed by its plain one. */
  keys: Record<KeyLayout, string>;
  /** First and second words of nicknames in a room. Their pairs must outnumber its seats. */
  nicknames: [string, string];
}

/** Each also has its message tables, and a folder in `public/word-lists`. */
const FACTS = {
  en: {
    name: 'English',
    keys: { alphabetical: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', qwerty: 'QWERTYUIOP ASDFGHJKL ZXCVBNM' },
    nicknames: [
      'Brave Bright Clever Cosmic Daring Dizzy Jolly Lucky Mighty Nimble Speedy Zippy Bouncy Breezy Cheery Golden Groovy Noble Snappy Sunny',
      'Captain Dragon Genie Gnome Ninja Phoenix Pirate Pixel Robot Unicorn Wizard Yeti Comet Falcon Griffin Knight Meteor Panda Ranger Rocket',
    ],
  },
  es: {
    name: 'Español',
    keys: { alphabetical: 'ABCDEFGHIJKLMNÑOPQRSTUVWXYZ', qwerty: 'QWERTYUIOP ASDFGHJKLÑ ZXCVBNM' },
    // The adjectives suit either gender.
    nicknames: [
      'Dragón Duende Fénix Gnomo Hada Ninja Pirata Píxel Robot Sirena Unicornio Yeti Cometa Delfín Halcón Koala Lince Panda Puma Tigre',
      'Ágil Alegre Amable Audaz Brillante Estelar Feliz Fugaz Genial Invisible Valiente Veloz Capaz Colosal Cordial Elegante Gentil Jovial Leal Radiante',
    ],
  },
} satisfies Record<string, LanguageFacts>;

export type Language = keyof typeof FACTS;

export const LANGUAGES = Object.keys(FACTS) as Language[];

/** Any language, as a BCP 47 tag such as `uk` or `pt-BR`. People's own words may be in any. */
export type LanguageTag = string;

export function isLanguage(tag: LanguageTag): tag is Language {
  return tag in FACTS;
}

export function factsOf(language: Language): LanguageFacts {
  return FACTS[language];
}
