import type { LanguageTag } from '@/engine/languages';
import { shuffle, type Seed } from '@/engine/random';

/** First and second words. Their pairs must outnumber a room's seats. */
type NameWords = [string, string];

const ENGLISH: NameWords = [
  'Brave Bright Clever Cosmic Daring Dizzy Jolly Lucky Mighty Nimble Speedy Zippy Bouncy Breezy Cheery Golden Groovy Noble Snappy Sunny',
  'Captain Dragon Genie Gnome Ninja Phoenix Pirate Pixel Robot Unicorn Wizard Yeti Comet Falcon Griffin Knight Meteor Panda Ranger Rocket',
];

const WORDS: Partial<Record<LanguageTag, NameWords>> = {
  // The adjectives suit either gender.
  es: [
    'Dragón Duende Fénix Gnomo Hada Ninja Pirata Píxel Robot Sirena Unicornio Yeti Cometa Delfín Halcón Koala Lince Panda Puma Tigre',
    'Ágil Alegre Amable Audaz Brillante Estelar Feliz Fugaz Genial Invisible Valiente Veloz Capaz Colosal Cordial Elegante Gentil Jovial Leal Radiante',
  ],
};

/** Every nickname of a language, in a random order. */
export function nicknamesIn(language: LanguageTag, seed: Seed): string[] {
  const [firsts, seconds] = WORDS[language] ?? ENGLISH;
  const pairs = firsts
    .split(' ')
    .flatMap((first) => seconds.split(' ').map((second) => `${first} ${second}`));
  return shuffle(pairs, seed)[0];
}
