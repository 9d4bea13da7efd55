import type { ReactElement } from 'react';
import { Choices } from '../../../shared/forms/choices';
import { useMessages } from './messages';
import { useAloud } from './use-plans';

const WAYS = ['aloud', 'typed'] as const;

export function AnswerBy(): ReactElement {
  const t = useMessages().practice;
  const [aloud, setAloud] = useAloud();
  return (
    <Choices
      label={t.answerBy}
      options={WAYS}
      nameOf={(way) => t.ways[way]}
      value={aloud ? 'aloud' : 'typed'}
      onChange={(way) => setAloud(way === 'aloud')}
    />
  );
}
