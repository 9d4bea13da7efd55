import { useLingui } from '@lingui/react/macro';
import { useId, type ReactElement } from 'react';
import { Meaning } from '@/shared/hangman/meaning';
import { OUTCOME_TITLES } from '@/shared/i18n/outcome-titles';
import { useVerdictSound } from './answer-sound';
import type { BoardProps } from './board-props';
import { PickPrompt, WordOptions } from './picking';
import { WordResult } from './word-result';

export function PickWord({ question, view, supports, dispatch }: BoardProps<'pick'>): ReactElement {
  const { t } = useLingui();
  const promptId = useId();
  const { card, verdict } = question;
  const outcome = verdict === 'wrong' ? 'lost' : 'won';
  useVerdictSound(verdict, view.streak);
  return (
    <>
      {card ? (
        <WordResult
          outcome={outcome}
          title={t(OUTCOME_TITLES[outcome])}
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
