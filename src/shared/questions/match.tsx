import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { Fragment, useId, useState, type ReactElement } from 'react';
import type { Clue, PairTry } from '@/engine/rounds/pairs';
import { useSupport } from '@/shared/settings/settings';
import { useSpeech } from '@/shared/sound/speech';
import { focusOnMount } from '@/shared/ui/focus';
import { Icon } from '@/shared/ui/icon';
import { Announcer } from '@/shared/ui/layout';
import { useAnswerSound } from './answer-sound';
import type { BoardProps } from './board-props';
import styles from './match.module.css';
import { WordResult } from './word-result';

const PAIRED = {
  right: (word: string): MessageDescriptor => msg`${word}: paired.`,
  wrong: (word: string): MessageDescriptor => msg`${word}: not that hint.`,
};
type Side = PairTry['first'];

const ACCENTS = ['green', 'yellow', 'cyan', 'orange'];

/** Either a word or a clue may be pressed first. */
export function Match({ question, view, supports, dispatch }: BoardProps<'match'>): ReactElement {
  const { t } = useLingui();
  const promptId = useId();
  const { round, language, hintLanguage } = question;
  const { words, clues, last, tries } = round;
  const [chosen, choose] = useState<{ side: Side; at: number } | null>(null);
  const isRead = useSupport('clueAloud', supports);
  useSpeech(isRead && chosen?.side === 'clue' ? [[clues[chosen.at]?.hint, hintLanguage]] : []);
  useAnswerSound(tries, last?.right ?? false, view.streak);

  function press(side: Side, at: number): void {
    // A second press of the same one keeps it, as that is usually a double tap.
    if (!chosen || chosen.side === side) return choose({ side, at });
    const [word, clue] = side === 'word' ? [at, chosen.at] : [chosen.at, at];
    dispatch({ type: 'pair', word, clue, first: chosen.side });
    choose(null);
  }

  const clueText = ({ hint, picture }: Clue): ReactElement => (
    <span className={styles.clue} data-testid="clue">
      {picture && <span>{picture}</span>}
      {hint && <bdi lang={hintLanguage}>{hint}</bdi>}
    </span>
  );
  const wordText = (word: string): ReactElement => (
    <bdi className={styles.word} lang={language} translate="no">
      {word}
    </bdi>
  );

  if (round.ended)
    return (
      <WordResult outcome="won" title={t`All paired!`} view={view} dispatch={dispatch}>
        <dl className={styles.pairs}>
          {words.map(({ word, match }) => (
            <div key={word}>
              <dt>{wordText(word)}</dt>
              <dd>
                {clues.map(
                  (clue) =>
                    clue.match === match && <Fragment key={match}>{clueText(clue)}</Fragment>,
                )}
              </dd>
            </div>
          ))}
        </dl>
      </WordResult>
    );

  function item(side: Side, at: number, match: number | null, text: ReactElement): ReactElement {
    const isWrong = !chosen && last?.right === false && last[side] === at;
    const isChosen = chosen?.side === side && chosen.at === at;
    return (
      <button
        key={at}
        type="button"
        className={styles.item}
        data-accent={match ? ACCENTS[match - 1] : isWrong ? 'red' : isChosen ? 'pink' : 'violet'}
        data-wrong={isWrong}
        aria-pressed={isChosen}
        aria-disabled={match !== null}
        onClick={() => match === null && press(side, at)}
      >
        {text}
        {(match !== null || isWrong) && <i aria-hidden>{match ?? <Icon name="close" />}</i>}
      </button>
    );
  }
  const lastWord = last && words[last.word]?.word;
  return (
    <div
      className={styles.match}
      role="group"
      aria-labelledby={promptId}
      tabIndex={-1}
      ref={focusOnMount}
    >
      <h2 id={promptId}>{t`Find the pairs`}</h2>
      <div role="group" aria-label={t`Words`}>
        {words.map(({ word, match }, at) => item('word', at, match, wordText(word)))}
      </div>
      <div role="group" aria-label={t`Hints`}>
        {clues.map((clue, at) => item('clue', at, clue.match, clueText(clue)))}
      </div>
      <Announcer>
        {lastWord && !chosen ? t(PAIRED[last.right ? 'right' : 'wrong'](lastWord)) : ''}
      </Announcer>
    </div>
  );
}
