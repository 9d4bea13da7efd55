import type { ReactElement } from 'react';
import type { DealtWord } from '../engine/words-run';

/** The word and what it means, for after a round. */
export function Meaning({
  word,
  hint,
  language,
}: Pick<DealtWord, 'word' | 'hint' | 'language'>): ReactElement {
  return (
    <p lang={language}>
      <b>{word}</b>
      {hint && `: ${hint}`}
    </p>
  );
}
