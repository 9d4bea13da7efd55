import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import { tidy } from '@/engine/letters';
import { MAX_PLAYER_NAME } from '@/engine/ranking';
import { Field } from '@/shared/forms/field';
import { Form } from '@/shared/forms/form';
import { Button } from '@/shared/ui/button';
import { focusOnMount } from '@/shared/ui/focus';
import { deliveryText } from './delivery-texts';
import { useScoreOffer } from './score-offer';
import { saveScore, useScores } from './scores';
import type { UnsavedScore } from './scores-save';
import { submitScore } from './sending';

/** Offers a finished game its place on the board, once, and then says what place that is. */
export function SaveScore({
  score,
  ranked = null,
}: Pick<UnsavedScore, 'score'> & Partial<UnsavedScore>): ReactNode {
  const { t } = useLingui();
  const lastName = useScores((scores) => scores.lastName);
  const { rank, delivery, toSend, needsName } = useScoreOffer({ score, ranked });
  const [attempt, setAttempt] = useState<'saved' | 'failed' | null>(null);

  function save(name: string): void {
    const isSaved = saveScore(score, name);
    setAttempt(isSaved ? 'saved' : 'failed');
    if (isSaved && toSend) submitScore({ ...toSend, name });
  }

  if (needsName) {
    const failure =
      attempt === 'failed' && t`Not saved: this browser’s storage is full or blocked.`;
    const error = failure || (delivery === 'rude-name' ? t(deliveryText(delivery)) : undefined);
    return <NameForm initial={lastName} error={error} onName={save} />;
  }
  if (rank === 0 && !delivery) return null;
  return (
    <p role="status" tabIndex={-1} ref={attempt ? focusOnMount : undefined}>
      {delivery ? t(deliveryText(delivery)) : t`Saved! You are number ${rank}.`}{' '}
      <Link href={delivery ? '/leaderboard?shared' : '/leaderboard'}>{t`See the leaderboard`}</Link>
    </p>
  );
}

interface NameFormProps {
  initial?: string;
  error?: string;
  onName: (name: string) => void;
}

export function NameForm({ initial = '', error, onName }: NameFormProps): ReactElement {
  const { t } = useLingui();
  const [name, setName] = useState(initial);
  const [wasBlank, setWasBlank] = useState(false);
  function submit(): void {
    setWasBlank(tidy(name) === '');
    if (tidy(name)) onName(tidy(name));
  }
  return (
    <Form inline onSubmit={submit}>
      <Field
        bare
        label={t`Your name`}
        placeholder={t`Your name`}
        value={name}
        onChange={setName}
        maxLength={MAX_PLAYER_NAME}
        enterKeyHint="done"
        error={wasBlank ? t`Type a name first.` : error}
      />
      <Button type="submit" accent="yellow">
        {t`Save score`}
      </Button>
    </Form>
  );
}
