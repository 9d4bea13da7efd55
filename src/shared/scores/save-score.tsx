import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { tidy } from '@/engine/letters';
import { MAX_PLAYER_NAME } from '@/engine/ranking';
import { Field } from '@/shared/forms/field';
import { Form } from '@/shared/forms/form';
import { Button } from '@/shared/ui/button';
import { focusOnMount } from '@/shared/ui/focus';
import { DELIVERY_TEXTS } from './delivery-texts';
import { useScoreOffer } from './score-offer';
import { saveScore, useScores } from './scores';
import type { UnsavedScore } from './scores-save';
import { submitScore } from './sending';

/** Offers a finished game its place on the board, once, and then says what place that is. */
export function SaveScore({
  score,
  ranked = null,
}: Pick<UnsavedScore, 'score'> & Partial<UnsavedScore>): ReactElement | null {
  const { t } = useLingui();
  const lastName = useScores((scores) => scores.lastName);
  const { rank, delivery, toSend, needsName } = useScoreOffer({ score, ranked });
  const [name, setName] = useState(lastName);
  const [attempt, setAttempt] = useState<'saved' | 'no-name' | 'failed' | null>(null);

  if (!needsName && (rank > 0 || delivery)) {
    return (
      <p role="status" tabIndex={-1} ref={attempt ? focusOnMount : undefined}>
        {delivery
          ? t(
              DELIVERY_TEXTS[
                delivery === 'sent' || delivery === 'waiting' || delivery === 'too-fast'
                  ? delivery
                  : 'refused'
              ],
            )
          : t`Saved! You are number ${rank}.`}{' '}
        <Link
          href={delivery ? '/leaderboard?shared' : '/leaderboard'}
        >{t`See the leaderboard`}</Link>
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
    'no-name': t`Type a name first.`,
    failed: t`Not saved: this browser’s storage is full or blocked.`,
    saved: delivery && t`That name is not allowed here. Choose another.`,
  };
  return (
    <Form inline onSubmit={save}>
      <Field
        bare
        label={t`Your name`}
        placeholder={t`Your name`}
        value={name}
        onChange={setName}
        maxLength={MAX_PLAYER_NAME}
        enterKeyHint="done"
        error={errors[attempt ?? 'saved']}
      />
      <Button type="submit" accent="yellow">
        {t`Save score`}
      </Button>
    </Form>
  );
}
