import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { tidy } from '../../engine/letters';
import { MAX_PLAYER_NAME } from '../../engine/ranking';
import { Field } from '../forms/field';
import { Form } from '../forms/form';
import { Button } from '../ui/button';
import { focusOnMount } from '../ui/focus';
import { useMessages } from './messages';
import { useScoreOffer } from './score-offer';
import { saveScore, useScores } from './scores';
import type { UnsavedScore } from './scores-save';
import { submitScore } from './sending';

/** Offers a finished game its place on the board, once, and then says what place that is. */
export function SaveScore({
  score,
  ranked = null,
}: Pick<UnsavedScore, 'score'> & Partial<UnsavedScore>): ReactElement | null {
  const t = useMessages();
  const lastName = useScores((scores) => scores.lastName);
  const { rank, delivery, toSend, needsName } = useScoreOffer({ score, ranked });
  const [name, setName] = useState(lastName);
  const [attempt, setAttempt] = useState<'saved' | 'no-name' | 'failed' | null>(null);

  const deliveries: Partial<Record<string, string>> = t.boards.deliveries;

  if (!needsName && (rank > 0 || delivery)) {
    return (
      <p role="status" tabIndex={-1} ref={attempt ? focusOnMount : undefined}>
        {delivery ? (deliveries[delivery] ?? t.boards.deliveries.refused) : t.boards.saved(rank)}{' '}
        <Link href={delivery ? '/leaderboard?shared' : '/leaderboard'}>{t.boards.see}</Link>
      </p>
    );
  }
  if (!needsName) return null;

  function save(): void {
    if (tidy(name) === '') return setAttempt('no-name');
    if (!saveScore(score, name)) return setAttempt('failed');
    setAttempt('saved');
    if (toSend) submitScore({ ...toSend, name: tidy(name) });
  }

  const errors = {
    'no-name': t.scores.noName,
    failed: t.boards.failed,
    saved: delivery && t.ranked.rudeName,
  };
  return (
    <Form inline onSubmit={save}>
      <Field
        bare
        label={t.scores.yourName}
        placeholder={t.scores.yourName}
        value={name}
        onChange={setName}
        maxLength={MAX_PLAYER_NAME}
        enterKeyHint="done"
        error={errors[attempt ?? 'saved']}
      />
      <Button type="submit" accent="yellow">
        {t.boards.save}
      </Button>
    </Form>
  );
}
