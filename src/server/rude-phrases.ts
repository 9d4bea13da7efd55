import { rudeWords } from '@/engine/rude-words';

const setOf = (...lines: string[]): Set<string> => new Set(lines.join(' ').split(' '));

/** A word that ends in `*` matches nothing here, which leaves Pende J. alone. */
const RUDE = new Set(rudeWords(['inNoName', 'swearing', 'unstretched']));

/** Names or harmless alone, and rude with any of the words below. */
const RUDE_IN_A_PHRASE = setOf('dick dicks cock cocks butt');

/** What insults are built with. None of these makes a known name when a rude word is put to it. */
const JOINERS = setOf(
  'my your ur you the big fat huge tiny little lil dumb old hairy smelly holy bull dog horse',
  'eat eater eats suck sucks sucker lick licker kiss kick love lover ilove ilike ieat iam im',
  'piece of off up sonofa head face hole brain wipe hat stain lord king master mr mrs miss',
  'mother mom mum teacher school this lol xx xxx heil',
  'el mi tu tus mis eres una un hijode hijade carade madre profe come cara chupa chupame pedazode vete la',
);

const LONGEST = 10;
const [RUDE_WORD, HALF_RUDE, JOINER] = [1, 2, 4];

/**
 * Whether some of these words, run together, are rude words and what goes with them and nothing else.
 * A phrase has to begin and end where words do, so Sasha Hitomi and Ching Adams are left alone.
 */
export function hasRudePhrase(words: string[]): boolean {
  const text = words.join('');
  const edges = new Set(words.map((_, index) => words.slice(0, index).join('').length));
  edges.add(text.length);

  /** By place in the text, what the phrases that reach it have in them. */
  const reached = Array.from({ length: text.length + 1 }, () => new Set<number>());
  return reached.some((phrases, at) => {
    if (edges.has(at)) {
      if ([...phrases].some((has) => has & RUDE_WORD || has === HALF_RUDE + JOINER)) return true;
      phrases.add(0);
    }
    for (let end = at + 1; end <= Math.min(at + LONGEST, text.length); end++) {
      const piece = text.slice(at, end);
      const isWhole = edges.has(at) && edges.has(end);
      // Dick King is a name, where Dickface is not.
      const isHalfRude = RUDE_IN_A_PHRASE.has(piece) && !isWhole;
      const kind = RUDE.has(piece)
        ? RUDE_WORD
        : isHalfRude
          ? HALF_RUDE
          : JOINERS.has(piece) && JOINER;
      if (kind) for (const has of phrases) reached[end]?.add(has | kind);
    }
    return false;
  });
}
