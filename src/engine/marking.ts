import type { LanguageTag } from './languages';
import { asTyped, isSameSpelling, type SpellingRules } from './spelling';

/** Not the apostrophe of `dogs'`, which is spelling, nor signs such as % and #. */
const EDGE = /^[\s.,;:!?¡¿"()[\]{}*_。、،؛؟।-]$/u;
const STARTS_NUMBER = /^(-[.,]?|[.,])\d/;
const BRACKETS = /\([^()]*\)|\[[^[\]]*\]/g;

/** What a dictionary puts after a comma: `-n`, `¨-e`, `f.`, `die`. */
export const ENDING = /^(?:[-–~¨"]+[\p{L}¨-]{0,9}|n?[mf]\.?|n\.?|pl\.? .*|der|die|das|het)$/u;

const ARTICLES: Partial<Record<LanguageTag, string>> = {
  ca: "el la els les un una l'",
  da: 'en et',
  de: 'der die das ein eine',
  el: 'ο η το οι τα',
  en: 'the a an',
  es: 'el la los las un una unos unas',
  fr: "le la les un une des du l'",
  it: "il lo la i gli le un uno una l' un'",
  nb: 'en ei et',
  nl: 'de het een',
  pt: 'o a os as um uma',
  sv: 'en ett',
};

function withoutEdges(text: string): string {
  let [from, to] = [0, text.length];
  while (EDGE.test(text.charAt(from)) && !STARTS_NUMBER.test(text.slice(from, from + 3))) from++;
  // The charge of `Cl-` is no punctuation.
  while (to > from && EDGE.test(text.charAt(to - 1)) && !/^\p{Lu}\p{Ll}?-$/u.test(text)) to--;
  return text.slice(from, to).replace(/^'(.+)'$/, '$1') || text;
}

/** `9,80` is 9.8. Only where its language groups thousands with that mark is `1,000` a thousand. */
function plainNumber(number: string, language: LanguageTag): string {
  const marks = number.replace(/\d/g, '');
  if (!marks) return number;
  const group = new Intl.NumberFormat(language).format(0.5).includes(',') ? '.' : ',';
  const [, whole = '', fraction = ''] =
    new RegExp(`^([1-9]\\d{0,2}(?:[${group} ]\\d{3})+)(?:[.,](\\d+))?$`).exec(number) ??
    /^(\d*)[.,](\d+)$/.exec(number) ??
    [];
  if (!whole && !fraction) return number;
  return `${whole.replace(/\D/g, '') || 0}.${fraction.replace(/0+$/, '')}`.replace(/\.$/, '');
}

/** An answer without what never counts: punctuation round it, spaces beside signs, and how a number is written. */
function bare(text: string, rules: SpellingRules): string {
  return withoutEdges(asTyped(text, { ...rules, anyAccents: false }))
    .replace(/(?:^[.,])?\d+(?:[.,]\d+| \d{3}\b)*/g, (number) => plainNumber(number, rules.language))
    .replace(/ ?([^\p{L}\p{M}\p{N} '-]) ?/gu, '$1')
    .replace(/(\d) (?=\p{L})/gu, '$1');
}

/** What is in brackets may be left out: it is a note, or an optional word as in `(to) run`. */
function formsOf(answer: string): string[] {
  // Those of `Ca(OH)2`, `f(x)` or `2(x + 1)` are part of the answer.
  const isOptional = (part: string, at: number): boolean =>
    !/[\d+*=]/.test(answer.replace(/\(\+ |\(\d\)$/, '')) &&
    (!/\S/.test(answer.charAt(at - 1)) || (at > 1 && /^.-?\p{Ll}+.$/u.test(part)));
  const without = answer.replace(BRACKETS, (part, at: number) =>
    isOptional(part, at) ? '' : part,
  );
  if (without === answer || !without.trim()) return [answer];
  // `heureux(se)` does not make "heureuxse".
  const opened = answer.replace(/(^| )\(([\p{L} ]+)\)/gu, '$1$2').replace(BRACKETS, '');
  return [answer, without, opened];
}

/** `der Hund, -e` as `der Hund` and `-e`. The English `die` is no article. */
export function endingsApart(text: string, language: LanguageTag): [string, string] {
  const [first = '', ...rest] = text
    .replace(/(\p{L}{3})[ ,](?=(?:[-¨]\S{1,6}|[mf]\.)$)/u, '$1, ')
    .split(/, (?![^()]*\))/);
  const isEnding = (part: string): boolean =>
    ENDING.test(part) && !(part === 'die' && /^en\b/.test(language));
  if (!rest.some(isEnding) || !/\p{L}{2}/u.test(first) || /[\d=]/.test(text)) return [text, ''];
  return [
    [first, ...rest.filter((part) => !isEnding(part))].join(', '),
    rest.filter(isEnding).join(', '),
  ];
}

/** Whether what was typed is this answer. */
export function isAnswer(given: string, answer: string, rules: SpellingRules): boolean {
  const typed = bare(given, rules);
  const forms = new Set([answer, endingsApart(answer, rules.language)[0]].flatMap(formsOf));
  return [...forms].some((form) => isSameSpelling(typed, bare(form, rules), rules));
}

/** `Hund` for `der Hund`. Null if it starts with no article of its language. */
export function withoutArticle(answer: string, language: LanguageTag): string | null {
  const [, article = '', rest] = /^(\p{L}+['’]|\p{L}+(?= )) ?(.+)/u.exec(answer) ?? [];
  const articles = ARTICLES[language.replace(/-.*/, '')]?.split(' ');
  return rest && articles?.includes(article.toLowerCase().replace('’', "'")) ? rest : null;
}
