import { useId, type ReactElement } from 'react';
import { Meaning } from '../../../shared/hangman/meaning';
import { useVerdictSound } from './answer-sound';
import type { BoardProps } from './board-props';
import { useMessages } from './messages';
import { PickPrompt, WordOptions } from './picking';
import { WordResult } from './word-result';

export function PickWord({ question, view, supports, dispatch }: BoardProps<'pick'>): ReactElement {
  const { hangman } = useMessages();
  const promptId = useId();
  const { card, verdict } = question;
  const outcome = verdict === 'wrong' ? 'lost' : 'won';
  useVerdictSound(verdict, view.streak);
  return (
    <>
      {card ? (
        <WordResult
          outcome={outcome}
          title={hangman.outcomes[outcome]}
          view={view}
          dispatch={dispatch}
        >
          <Meaning {...card} />
        </WordResult>
      ) : (
        <PickPrompt id={promptId} question={question} supports={supports} />
      )}
      <WordOptions
        {...question}
        promptId={card ? null : promptId}
        onPick={(given) => dispatch({ type: 'answer', given })}
      />
    </>
  );
}
