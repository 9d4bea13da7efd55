import { keyOf } from '@/shared/tables/cells';
import type { Role } from '../table/pack-table';

/** What lists call their parts, in the languages of Europe's larger school systems. */

const keysOf = (list: string): string[] => list.trim().split(/\s+/).map(keyOf);
const wordsOf = (text: string): string[] => keysOf(text.replace(/[^\p{L}\p{M}]+/gu, ' '));
const among = (list: string): ((text: string) => boolean) => {
  const keys = new Set(keysOf(list));
  return (text) => keys.has(keyOf(text));
};

const WORDS = `word words vocabulary vocab spellings palabra palabras vocabulario mot mots vocabulaire
  wort wörter vokabel vokabeln wortschatz lernwörter palavra palavras parola parole vocaboli woord
  woorden słowo słowa słówka слово слова λέξη λέξεις kelime kelimeler ord term terms
  كلمة الكلمة كلمات الكلمات מילה מילים 单词 词语 生词 單字 単語 단어`;
const SECTIONS = `unit week lesson chapter list group set level year grade unidad tema semana lección
  lista grupo nivel unité semaine leçon chapitre liste groupe niveau woche lektion kapitel gruppe
  einheit unidade lição settimana lezione unità les lijst tydzień lekcja урок тиждень неделя тема
  ενότητα μάθημα hafta ünite`;

/** Of the words in a column's name, the earliest here decides: a `Word type` is not a word. */
const NAMES: [Role | null, string][] = [
  [
    'skip',
    `${SECTIONS} no n nr num number numero nummer id category categoria catégorie topic tags
    difficulty dificultad class type tipo points marks score puntos punkte pontos punti punten time tiempo`,
  ],
  [
    'wrong',
    'incorrect wrong distractor distractors incorrecta incorrectas falsch falsche mauvaise fausse faux errada неправильна خطأ',
  ],
  [
    'note',
    `note notes nota notas notiz remarque speech pos nature wortart woordsoort gender
    género genre genus plural grammar pronunciation pronunciación prononciation aussprache reading ipa
    phonetic transcription transliteration romanization pinyin romaji kana furigana hiragana 拼音 読み
    observação примітка ملاحظة`,
  ],
  [
    'also',
    `also other alternative alternatives alternate accepted accept variant variants también
    otras alternativa alternativas variante variantes aussi autres auch também anche ook також также أيضا`,
  ],
  [
    'picture',
    'picture emoji image icon imagen dibujo bild imagem immagine plaatje малюнок картинка емодзі رمز صورة',
  ],
  [
    'sentence',
    `sentence sentences example examples dictation oración ejemplo exemple satz beispiel
    beispielsatz exemplo esempio zin voorbeeld voorbeeldzin zdanie речення приклад предложение пример
    جملة مثال`,
  ],
  [
    'hint',
    `hint hints clue clues pista pistas indice hinweis tipp dica indizio підказка подсказка ipucu
    definition definitions definición definiciones definição definizione definitie definicja
    визначення определение ορισμός tanım meaning meanings means significado significados sens signification
    bedeutung significato betekenis znaczenie значення значение σημασία anlam anlamı description
    descripción translation traducción traduction übersetzung tradução traduzione vertaling
    tłumaczenie переклад перевод μετάφραση çeviri question
    pregunta frage pergunta domanda vraag pytanie питання вопрос ερώτηση soru
    explanation explicación erklärung ayuda back target verso rückseite
    تلميح معنى المعنى التعريف الترجمة פירוש הגדרה תרגום 意思 释义 翻译 意味 뜻`,
  ],
  [
    'word',
    `${WORDS} spelling entry keyword keywords keyterm término términos vocablo concepto expresión expression
    terme begriff termo termine термін термин front source recto vorderseite phrase phrases frase answer
    answers correct respuesta solución correcta réponse antwort lösung resposta risposta antwoord
    odpowiedź відповідь ответ απάντηση cevap`,
  ],
  [
    null,
    `text texto key clave part of or o de la du bonne correcte richtige correta corretta esatta
    juiste right limit what it`,
  ],
];
const NAMED = NAMES.flatMap(([role, list]) => keysOf(list).map((key) => ({ key, role })));
const RANKS = new Map(NAMED.map(({ key }, rank) => [key, rank]));

let languages: Map<string, string> | undefined;

/** The tag of the language that a text names: `German`, `Deutsch`, `de`, `deu` or `de-AT`. */
export function languageNamed(text: string): string | undefined {
  const tags = 'en es fr de pt it nl pl uk ru el tr sv la zh ja ar cs ko hu ro da fi'.split(' ');
  // These go only by their names: `so` and `hi` are likelier to be words.
  const more = 'ur bn pa gu hi ta so fa ps ku sq bg lt lv sk sr hr vi he sw ti am'.split(' ');
  languages ??= new Map(
    tags.flatMap((locale) => {
      const names = new Intl.DisplayNames(locale, { type: 'language' });
      return [...more, ...tags].map((tag) => [keyOf(names.of(tag) ?? tag), tag] as const);
    }),
  ).set('castellano', 'es');
  const code = /^([a-z]{2,3})([-_][a-z]{2})?$/i.exec(text)?.[1];
  return code
    ? tags.find((tag) => tag === new Intl.Locale(code).language)
    : languages.get(keyOf(text));
}

/** The language that a title such as `French unit 3` names. `French Revolution` names none. */
export function languageOfTitle(title: string): string | undefined {
  const [name = '', ...more] = wordsOf(title).filter((word) => word && !RANKS.has(word));
  return name.length > 3 && more.length === 0 ? languageNamed(name) : undefined;
}

/** Of those that fit alike, the earlier is likelier. `a` and `an` are in too many languages to tell. */
const ARTICLES = Object.entries({
  en: /^the /i,
  de: /^(der|die|das|eine?) /i,
  fr: /^(les? |la |une? |l['’])/i,
  es: /^(el|las?|los|una?) /i,
  it: /^(il |l[aeo] |gli |un[ao]? |l['’])/i,
  pt: /^(os?|uma?) /i,
  nl: /^(het|een) /i,
  ca: /^(els? |la |les |una? |l['’])/i,
  gl: /^(os?|un|unha) /i,
  ro: /^(o|un) /i,
});

/** The language whose articles many of the texts start with. A tie goes to the one expected. */
export function languageOfArticles(texts: string[], expected: string): string | undefined {
  const counts = ARTICLES.map(([, article]) => texts.filter((text) => article.test(text)).length);
  const most = Math.max(...counts, 2, texts.length / 4);
  const tags = ARTICLES.flatMap(([tag], at) => (counts[at] === most ? tag : []));
  return tags.includes(new Intl.Locale(expected).language) ? expected : tags[0];
}

/** A column's name without the remarks that templates add: `Answer 1 - max 75 characters`. */
export function bareName(cell: string): string {
  return cell
    .slice(0, 200)
    .normalize('NFKC')
    .replace(/ ?\(.*| [-–] .*|:$/, '');
}

/** The role that a cell names, if all of its words are known. The lower rank is the surer name. */
export function nameIn(cell: string): { role: Role; rank: number } | null {
  const name = bareName(cell);
  if (name.endsWith('#')) return { role: 'skip', rank: 0 };
  const words = RANKS.has(keyOf(name)) ? [keyOf(name)] : wordsOf(name);
  const ranks = words.flatMap((word) => RANKS.get(word) ?? []);
  if (ranks.length === 0 || words.some((word) => !RANKS.has(word) && !languageNamed(word)))
    return null;
  const rank = Math.min(...ranks);
  const role = NAMED[rank]?.role;
  return role ? { role, rank } : null;
}

/** Whether it is the very word for a word, unlike `answer` or `front`. */
export const meansWord = among(WORDS);
const isSectionWord = among(SECTIONS);
const isTitleWord = among(`${WORDS} spelling glossary glosario ortografía dictée glossaire diktat`);

export const hasTitleWord = (text: string): boolean =>
  wordsOf(text.slice(0, 200)).some(isTitleWord);

export const hasSectionWord = (text: string): boolean =>
  wordsOf(text.slice(0, 200)).some(isSectionWord);

/** `Week 3`, `Unidad 2: Los animales`. */
export function isSection(text: string): boolean {
  return isSectionWord(/^(\p{L}{1,20}) (?:\d+|[A-Z])(?:$|:| [-–—] )/u.exec(text)?.[1] ?? '');
}

export const isGroupLabel = among('bonus challenge extra review repaso reto défi révision zusatz');

export const isTotal =
  among(`total totals subtotal sum average score suma promedio somme moyenne summe
  gesamt insgesamt soma totale totaal razem разом всього усього итого всего σύνολο toplam
  gesamtpunktzahl gesamtsumme مجموع المجموع סהכ 合计 总分 合計 합계`);

const isPartOfSpeechWord =
  among(`n noun v vb vt vi verb adj adjective adv adverb prep preposition pron
  pronoun conj conjunction interjection determiner phrasal pl plural sg masc fem masculine feminine neuter m f nm nf s sust sustantivo nombre
  verbo adjetivo adverbio preposición pronombre nom verbe adjectif adverbe nomen substantiv adjektiv
  substantivo sostantivo aggettivo avverbio zn ww bn werkwoord rzeczownik czasownik przymiotnik
  іменник дієслово прикметник прислівник сущ существительное глагол прилагательное наречие
  zelfstandig bijvoeglijk naamwoord bijwoord isim fiil sıfat zarf ουσιαστικό ρήμα επίθετο επίρρημα`);

export const isPartOfSpeech = (text: string): boolean =>
  text.length < 40 && !/\d/.test(text) && wordsOf(text).every(isPartOfSpeechWord);

/** Articles and the like. A hint may start with one, and no sentence ends on one. */
export const isLinkWord =
  among(`a an the to it is of in on with and or that which for from by un una uno
  el la los las es se que de del en con y por para le les une des du et qui der die das ein eine und mit
  von zu um uma os do da il di che een het van`);
