import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { tidy } from '../engine/people';
import { MAX_PLAYER_NAME, qualifies, standings, type Score } from '../engine/ranking';
import type { Submission } from '../formats/ranked-api';
import { useCoreMessages } from '../i18n/core-messages';
import { saveScore, useScores } from '../state/scores';
import { submitScore, useDelivery } from '../state/shared-board';
import { Button } from '../ui/button';
import { Field } from '../ui/field';
import { focusOnMount } from '../ui/focus';
import { Form } from '../ui/form';

interface SaveScoreProps {
  score: Score;
  /** For a ranked game, which also goes to the shared board. */
  sitting?: { ticket: { id: string }; log: Submission['log'] } | null;
}

/** Offers a finished game its place on the board, once, and then says what place that is. */
export function SaveScore({ score, sitting }: SaveScoreProps): ReactElement | null {
  const t = useCoreMessages();
  const { entries, lastName } = useScores();
  const delivery = useDelivery(sitting?.ticket.id);
  const [name, setName] = useState(lastName);
  const [attempt, setAttempt] = useState<'saved' | 'no-name' | 'failed' | null>(null);

  const deliveries: Partial<Record<string, string>> = t.ranked.deliveries;
  const rank = standings(entries, score.board).findIndex(({ id }) => id === score.id) + 1;
  const toSend = sitting && score.points > 0 && (!delivery || delivery === 'rude-name') && sitting;
  if (!toSend && (rank > 0 || delivery)) {
    return (
      <p role="status" tabIndex={-1} ref={attempt ? focusOnMount : undefined}>
        {delivery ? (deliveries[delivery] ?? t.ranked.deliveries.refused) : t.scores.saved(rank)}{' '}
        <Link href={delivery ? '/leaderboard?shared' : '/leaderboard'}>{t.scores.see}</Link>
      </p>
    );
  }
  if (!toSend && !qualifies(entries, score)) return null;

  function save(): void {
    if (tidy(name) === '') return setAttempt('no-name');
    setAttempt(saveScore(score, name) ? 'saved' : 'failed');
    if (toSend) submitScore({ ticket: toSend.ticket.id, name: tidy(name), log: toSend.log });
  }

  const errors = {
    'no-name': t.scores.noName,
    failed: t.scores.failed,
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
        {t.scores.save}
      </Button>
    </Form>
  );
}
