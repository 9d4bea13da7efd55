import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import type { LanguageTag } from '@/engine/languages';
import type { Clue, PairTry } from '@/engine/rounds/pairs';
import { useSupport } from '@/shared/settings/settings';
import { useSpeech } from '@/shared/sound/speech';
import { focusOnMount } from '@/shared/ui/focus';
import { Icon } from '@/shared/ui/icon';
import { Announcer } from '@/shared/ui/layout';
import { useAnswerSound } from './answer-sound';
import boardStyles from './board.module.css';
import type { BoardProps, KindBoard, ResultProps, WayDetails } from './kind-board';
import styles from './match.module.css';
import { Prompt, PROMPT_ID } from './prompt';
import { WordResult } from './word-result';

const PAIRED = {
  right: (word: string): MessageDescriptor => msg`${word}: paired.`,
  wrong: (word: string): MessageDescriptor => msg`${word}: not that hint.`,
};
type Side = PairTry['first'];

const ACCENTS = ['green', 'yellow', 'cyan', 'orange'];

export const match: KindBoard<'match'> & WayDetails = {
  title: msg`Match`,
  detail: msg`Pair each word with its hint.`,
  rules: [msg`Press a word and then its hint, or a hint and then its word.`],
  icon: 'link',
  accent: 'pink',
  whyNot: () => msg`Match needs hints or pictures for two words or more.`,
  Board,
  Result,
};

const clueText = ({ hint, picture }: Clue, language: LanguageTag): ReactElement => (
  <span className={styles.clue} data-testid="clue">
    {picture && <span>{picture}</span>}
    {hint && <bdi lang={language}>{hint}</bdi>}
  </span>
);

const wordText = (word: string, language: LanguageTag): ReactElement => (
  <bdi className={styles.word} lang={language} translate="no">
    {word}
  </bdi>
);

function Result(props: ResultProps<'match'>): ReactElement {
  const { t } = useLingui();
  const { prompt, language, hintLanguage } = props.question;
  return (
    <WordResult {...props} title={t`All paired!`} score={null}>
      <dl className={styles.pairs}>
        {prompt.words.map(({ word, match }) => {
          const clue = prompt.clues.find((one) => one.match === match);
          return (
            <div key={word}>
              <dt>{wordText(word, language)}</dt>
              <dd>{clue && clueText(clue, hintLanguage)}</dd>
            </div>
          );
        })}
      </dl>
    </WordResult>
  );
}

function Board(props: BoardProps<'match'>): ReactElement {
  const { tries, last } = props.question.prompt;
  useAnswerSound(tries, last?.right ?? false, props.streak);
  return <div className={boardStyles.board}>{props.result ?? <Columns {...props} />}</div>;
}

/** Either a word or a clue may be pressed first. */
function Columns({ question, supports, onAnswer }: BoardProps<'match'>): ReactElement {
  const { t } = useLingui();
  const { prompt, language, hintLanguage } = question;
  const { words, clues, last } = prompt;
  const [chosen, choose] = useState<{ side: Side; at: number } | null>(null);
  const isRead = useSupport('clueAloud', supports);
  useSpeech(isRead && chosen?.side === 'clue' ? [[clues[chosen.at]?.hint, hintLanguage]] : []);

  function press(side: Side, at: number): void {
    // A second press of the same one keeps it, as that is usually a double tap.
    if (!chosen || chosen.side === side) return choose({ side, at });
    const [word, clue] = side === 'word' ? [at, chosen.at] : [chosen.at, at];
    onAnswer({ type: 'pair', word, clue, first: chosen.side });
    choose(null);
  }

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
      aria-labelledby={PROMPT_ID}
      tabIndex={-1}
      ref={focusOnMount}
    >
      <header>
        <Prompt instruction={t`Find the pairs`} />
      </header>
      <div role="group" aria-label={t`Words`}>
        {words.map(({ word, match }, at) => item('word', at, match, wordText(word, language)))}
      </div>
      <div role="group" aria-label={t`Hints`}>
        {clues.map((clue, at) => item('clue', at, clue.match, clueText(clue, hintLanguage)))}
      </div>
      <Announcer>
        {lastWord && !chosen ? t(PAIRED[last.right ? 'right' : 'wrong'](lastWord)) : ''}
      </Announcer>
    </div>
  );
}
