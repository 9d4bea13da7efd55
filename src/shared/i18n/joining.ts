const JOINER = '\u200D';

/** Every letter of the Arabic script joins the one before it, but the hamza. */
const STARTS_JOINED = /^(?!ء)(?=\p{L})\p{sc=Arab}/u;
/** These do not join the one after them. A letter may carry vowel marks. */
const ENDS_JOINED = /(?![ءاأإآٱةدذرزوؤژڈڑےۀ])(?=\p{L})\p{sc=Arab}\p{M}*$/u;

/**
 * The pieces of a word, each of which keeps its joined shape in an element of its own.
 * Safari shapes each element's text by itself, as every browser does that of a box.
 */
export function joinedUp(pieces: string[]): string[] {
  const joinerAfter = (at: number): string =>
    ENDS_JOINED.test(pieces[at] ?? '') && STARTS_JOINED.test(pieces[at + 1] ?? '') ? JOINER : '';
  return pieces.map((piece, at) => joinerAfter(at - 1) + piece + joinerAfter(at));
}
