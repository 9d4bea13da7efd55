import { fold } from '@/engine/letters';
import { unfitWordsIn } from '@/protocol/child-safe';

const blocked = unfitWordsIn('es');

export function isFitInSpanish(text: string): boolean {
  return !blocked.test(text.normalize('NFC'));
}

/** Three letters or more, then the longest ending of a diminutive, noun, verb or plural. */
const ENDING =
  /^(.{3,}?)(?:(?:e?c)?(?:it|ill)[ao]s?|[ai]cion(?:es)?|[aei]dor(?:a|as|es)?|(?:er|os|ad|id)[ao]s?|ando|iendo|mente|[aei]r(?:se)?|[ae]n|[aeo]s?|s)$/;

/** Rough on purpose: it brings "gato", "gatas" and "gatito" together, but not "juego" and "jugar". */
export function spanishStem(word: string): string {
  return fold(word).replace(ENDING, '$1');
}
