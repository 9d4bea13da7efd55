import { fold } from '@/engine/letters';

/** Whole words, as patterns. Accents and ñ count: "año" and "moño" are innocent. */
const BLOCKED = [
  // Swearing and insults.
  'put[ao]s? mierdas? jod\\p{L}+ coños? carajos? cabr[oó]n\\p{L}* culos? anos? tetas? cag\\p{L}+',
  'pedos? pendej\\p{L}+ ching\\p{L}+ gilipollas (bol|pelot)ud[ao]s? (hue|güe)v[oó]n\\p{L}*',
  'maric\\p{L}+ mariquitas? idiotas? imbécil(es)? estúpid[ao]s? tont[ao]s? bob[ao]s? zorras?',
  // Innocent in one country and rude in another.
  '(co[gj](e|er|es|en|o|a|ió|id[ao]|iendo)) conchas? pollas? vergas? pij[ao]s? pingas? pitos?',
  'picos? bichos? chuchas? choch[ao]s? cucas? cajetas? papayas? panochas? pajas? bollos? rabos?',
  'chaquetas? pinches? ortos? follar',
  // Violence, weapons and death.
  'mat(ar|a|an|ó|anza) muert[aeo]s? morir mueren? asesin\\p{L}+ cadáver(es)? suicid\\p{L}+ tumbas?',
  'guerras? armas? pistolas? rifles? fusil(es)? balas? bombas? espadas? puñal(es)? dispar[ao]\\p{L}?',
  'tortur\\p{L}+ horcas? ahorc\\p{L}+ esclav\\p{L}+',
  // Alcohol, drugs and betting.
  'alcohol\\p{L}* vinos? cervezas? licor(es)? ron tequila borrach\\p{L}+ drogas? tabaco',
  'cigarr(o|illo)s? fumar cocaína marihuana apuestas? casinos?',
  // Romance and religion.
  'sex[ou]\\p{L}* desnud\\p{L}+ novi[ao]s? amantes? enamor\\p{L}+ bes(o|os|ar)',
  'dios(a|as|es)? iglesias? misas? rezar diablos? demonios? infierno virgen',
].flatMap((line) => line.split(' '));

const blocked = new RegExp(`(?<!\\p{L})(${BLOCKED.join('|')})(?!\\p{L})`, 'iu');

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
