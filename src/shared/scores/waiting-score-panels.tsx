import { useState, type ReactElement } from 'react';
import { tidy } from '../../engine/letters';
import { MAX_PLAYER_NAME } from '../../engine/ranking';
import { Field } from '../forms/field';
import { Form } from '../forms/form';
import { Button, IconButton } from '../ui/button';
import { Lines, Message, Panel } from '../ui/layout';
import { scoreText } from './board-table';
import { useMessages } from './messages';
import { useDelivery, type SentScore } from './outbox';
import { SaveScore } from './save-score';
import { removeScores } from './scores';
import type { UnsavedScore } from './scores-save';
import { dismissRefusal, submitScore } from './sending';

export function WaitingScorePanels({
  unsaved,
  refused,
  nameOf,
}: {
  unsaved?: UnsavedScore;
  refused: SentScore[];
  nameOf: (board: string) => string | undefined;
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
                  nameOf(offered.score.board) ?? '',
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
          {t.boards.deliveries[delivery]}
        </Message>
      )}
    </>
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
              : t.boards.deliveries[status === 'too-fast' ? status : 'refused']}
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
            {t.boards.save}
          </Button>
        </Form>
      )}
    </Panel>
  );
}
