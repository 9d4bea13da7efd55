import { factsOf, type Language } from '../../engine/languages';
import { shuffle, type Seed } from '../../engine/random';

/** Every nickname of a language, in a random order. */
export function nicknamesIn(language: Language, seed: Seed): string[] {
  const [firsts, seconds] = factsOf(language).nicknames;
  const pairs = firsts
    .split(' ')
    .flatMap((first) => seconds.split(' ').map((second) => `${first} ${second}`));
  return shuffle(pairs, seed)[0];
}
