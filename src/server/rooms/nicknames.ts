import { shuffle, type Seed } from '../../engine/random';
import type { Language } from '../../engine/settings';

function pairs(firsts: string, seconds: string): string[] {
  return firsts.split(' ').flatMap((first) => seconds.split(' ').map((it) => `${first} ${it}`));
}

/** More than a room has seats. The Spanish adjectives suit either gender. */
const NICKNAMES: Record<Language, string[]> = {
  en: pairs(
    'Brave Bright Clever Cosmic Daring Dizzy Jolly Lucky Mighty Nimble Speedy Zippy',
    'Captain Dragon Genie Gnome Ninja Phoenix Pirate Pixel Robot Unicorn Wizard Yeti',
  ),
  es: pairs(
    'Dragón Duende Fénix Gnomo Hada Ninja Pirata Píxel Robot Sirena Unicornio Yeti',
    'Ágil Alegre Amable Audaz Brillante Estelar Feliz Fugaz Genial Invisible Valiente Veloz',
  ),
};

export function nicknamesIn(language: Language, seed: Seed): string[] {
  return shuffle(NICKNAMES[language], seed)[0];
}
