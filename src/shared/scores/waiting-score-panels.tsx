import { useState, type ReactElement } from 'react';
import { tidy } from '../engine/people';
import { boardId, MAX_PLAYER_NAME } from '../engine/ranking';
import { CLASS_MODES, LEVELS } from '../engine/settings';
import { WAKE_UP_LEVEL_IDS } from '../engine/wake-up-levels';
import type { UnsavedScore } from '../formats/scores-save';
import type { Messages } from '../i18n/en/all';
import { useMessages } from '../i18n/messages';
import { removeScores } from '../state/scores';
import { dismissRefusal, submitScore, useDelivery, type SentScore } from '../state/shared-board';
import { Button, IconButton } from '../ui/button';
import { Field } from '../ui/field';
import { Form } from '../ui/form';
import { Lines, Message, Panel } from '../ui/layout';
import { scoreText } from './board-table';
import { SaveScore } from './save-score';

export function WaitingScorePanels({
  unsaved,
  refused,
}: {
  unsaved?: UnsavedScore;
  refused: SentScore[];
}): ReactElement {
  const t = useMessages();
  const [offered, offer] = useState(unsaved);
  const [resent, setResent] = useState<string>();
  const delivery = useDelivery(resent);
  const isOpen = unsaved?.score.id === offered?.score.id;

  function discard(unwanted: string): void {
    removeScores(({ id }) => id === unwanted);
    offer(undefined);
  }

  return (
    <>
      {offered && (
        <Panel accent="yellow">
          {isOpen && (
            <Lines>
              <li>
                {t.waitingScores.unsaved(
                  scoreText(offered.score, t),
                  boardName(offered.score.board, t),
                )}
                <IconButton
                  icon="close"
                  label={t.waitingScores.discard}
                  onClick={() => discard(offered.score.id)}
                />
              </li>
            </Lines>
          )}
          <SaveScore {...offered} />
        </Panel>
      )}
      {refused.map(
        (sent) =>
          sent.ticket !== offered?.ranked?.ticket && (
            <Refused key={sent.ticket} sent={sent} onResend={setResent} />
          ),
      )}
      {(delivery === 'sent' || delivery === 'waiting') && (
        <Message tone={delivery === 'sent' ? 'good' : 'warning'}>
          {t.ranked.deliveries[delivery]}
        </Message>
      )}
    </>
  );
}

function boardName(board: string, t: Messages): string {
  const mode = CLASS_MODES.find((one) => board.endsWith(`/${one}`));
  const level = LEVELS.find((one) => board === boardId.words(one));
  const lesson = WAKE_UP_LEVEL_IDS.find((id) => board === boardId.wakeUp(id));
  return (
    (mode && t.classmates.modes[mode].title) ??
    (level && t.words.levels[level]) ??
    t.wakeUp.levelName(lesson ?? '1')
  );
}

function Refused({
  sent,
  onResend,
}: {
  sent: SentScore;
  onResend: (ticket: string) => void;
}): ReactElement {
  const t = useMessages();
  const [name, setName] = useState('');
  const { ticket, log, status } = sent;

  function resend(): void {
    if (tidy(name) === '') return;
    submitScore({ ticket, log, name: tidy(name) });
    onResend(ticket);
  }

  return (
    <Panel accent="orange">
      <Lines>
        <li>
          <p role="status">
            {t.waitingScores.sentAs(sent.name)}{' '}
            {status === 'rude-name'
              ? t.ranked.rudeName
              : t.ranked.deliveries[status === 'too-fast' ? status : 'refused']}
          </p>
          <IconButton icon="close" label={t.common.dismiss} onClick={() => dismissRefusal(sent)} />
        </li>
      </Lines>
      {status === 'rude-name' && (
        <Form inline onSubmit={resend}>
          <Field
            bare
            label={t.scores.yourName}
            placeholder={t.scores.yourName}
            value={name}
            onChange={setName}
            maxLength={MAX_PLAYER_NAME}
          />
          <Button type="submit" accent="yellow">
            {t.scores.save}
          </Button>
        </Form>
      )}
    </Panel>
  );
}
