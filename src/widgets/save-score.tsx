import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { MAX_PLAYER_NAME, qualifies, standings, type Score } from '../engine/ranking';
import { useMessages } from '../i18n/messages';
import { saveScore, useScores } from '../state/scores';
import { Button } from '../ui/button';
import { Field } from '../ui/field';
import { focusOnMount } from '../ui/focus';
import { Form } from '../ui/form';

/** Offers a finished game its place on the board, once, and then says what place that is. */
export function SaveScore({ score }: { score: Score }): ReactElement | null {
  const t = useMessages();
  const { entries, lastName } = useScores();
  const [name, setName] = useState(lastName);
  const [attempt, setAttempt] = useState<'saved' | 'no-name' | 'failed' | null>(null);

  const rank = standings(entries, score.board).findIndex(({ id }) => id === score.id) + 1;
  if (rank > 0) {
    return (
      <p role="status" tabIndex={-1} ref={attempt ? focusOnMount : undefined}>
        {t.scores.saved(rank)} <Link href="/leaderboard">{t.scores.see}</Link>
      </p>
    );
  }
  if (!qualifies(entries, score)) return null;

  const save = (): void =>
    setAttempt(name.trim() === '' ? 'no-name' : saveScore(score, name) ? 'saved' : 'failed');
  const error =
    attempt === 'no-name' ? t.scores.noName : attempt === 'failed' ? t.scores.failed : null;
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
        error={error}
      />
      <Button type="submit" accent="yellow">
        {t.scores.save}
      </Button>
    </Form>
  );
}
