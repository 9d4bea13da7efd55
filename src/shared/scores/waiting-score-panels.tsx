import { useState, type ReactElement } from 'react';
import { tidy } from '../../engine/letters';
import { MAX_PLAYER_NAME } from '../../engine/ranking';
import { ConfirmButton } from '../forms/confirm-button';
import { Field } from '../forms/field';
import { Form } from '../forms/form';
import { Button, IconButton } from '../ui/button';
import { Lines, Message, Panel } from '../ui/layout';
import { scoreText } from './board-table';
import { useMessages } from './messages';
import { useDelivery, type SentScore } from './outbox';
import { SaveScore } from './save-score';
import { removeScores, useScores } from './scores';
import type { UnsavedScore } from './scores-save';
import { dismissRefusal, submitScore } from './sending';

interface WaitingScorePanelsProps {
  /** The latest at the end. They are offered one at a time. */
  unsaved: UnsavedScore[];
  refused: SentScore[];
  nameOf: (board: string) => string | undefined;
}

export function WaitingScorePanels({
  unsaved,
  refused,
  nameOf,
}: WaitingScorePanelsProps): ReactElement {
  const t = useMessages();
  const removed = useScores((scores) => scores.removed);
  const [resent, setResent] = useState<string>();
  const delivery = useDelivery(resent);

  // The one before stays, to say what became of it.
  const [offered, setOffered] = useState<UnsavedScore[]>([]);
  const next = unsaved.at(-1);
  if (next && next.score.id !== offered.at(-1)?.score.id) setOffered([...offered.slice(-1), next]);
  const discard = (some: UnsavedScore[]): unknown =>
    removeScores(({ id }) => some.some(({ score }) => score.id === id));

  return (
    <>
      {offered
        .filter(({ score }) => !removed.includes(score.id))
        .map((offer) => (
          <Panel key={offer.score.id} accent="yellow">
            {offer.score.id === next?.score.id && (
              <Lines>
                <li>
                  {t.waitingScores.unsaved(
                    scoreText(offer.score, t),
                    nameOf(offer.score.board) ?? '',
                  )}
                  <IconButton
                    icon="close"
                    label={t.waitingScores.discard}
                    onClick={() => discard([offer])}
                  />
                </li>
              </Lines>
            )}
            <SaveScore {...offer} />
            {offer.score.id === next?.score.id && unsaved.length > 1 && (
              <Lines>
                <li>
                  {t.waitingScores.more(unsaved.length - 1)}
                  <ConfirmButton
                    small
                    label={t.waitingScores.discardAll}
                    question={t.boards.cannotUndo}
                    onConfirm={() => void discard(unsaved)}
                  />
                </li>
              </Lines>
            )}
          </Panel>
        ))}
      {refused.map(
        (sent) =>
          offered.every(({ ranked }) => ranked?.ticket !== sent.ticket) && (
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
