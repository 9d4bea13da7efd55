import { wordsIn } from '../../letters';
import { RUDE_SPELLINGS } from '../../rude-words';
import { markDifference, spellingKey } from '../../spelling';
import { commonest } from '../../statistics';
import type { Card } from '../../study/cards';

/** Letters and what joins them: no digits, which can spell anything. */
const SPELLING = /^[\p{L}\p{M}' -]+$/u;

/**
 * It goes on the projector, so it must be a try at the word, and nothing else that a child might
 * type: most of the word's letters in order, few besides, and nothing rude that the word lacks.
 */
function isFitToShow(slip: string, card: Card): boolean {
  if (!SPELLING.test(slip) || slip.length > card.word.length + 3) return false;
  const { typed, right } = markDifference(slip, card.word, card);
  const shared = right.filter(({ differs }) => !differs).length;
  const [own, meant] = [wordsIn(slip).join(''), wordsIn(card.word).join('')];
  return (
    shared * 2 > Math.max(typed.length, right.length) &&
    !RUDE_SPELLINGS.some((rude) => own.includes(rude) && !meant.includes(rude))
  );
}

export function commonestMisspelling(typed: readonly string[], card: Card): string | null {
  const slips = typed.map((slip) => spellingKey(slip, { language: card.language }));
  const fit = new Set([...new Set(slips)].filter((slip) => isFitToShow(slip, card)));
  return commonest(slips.filter((slip) => fit.has(slip))) ?? null;
}
