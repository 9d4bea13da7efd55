import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { ConfirmButton } from '@/shared/forms/confirm-button';
import { IconButton } from '@/shared/ui/button';
import { Lines, Message, Panel } from '@/shared/ui/layout';
import { scoreText } from './board-table';
import { deliveryText } from './delivery-texts';
import { useDelivery, type SentScore } from './outbox';
import { NameForm, SaveScore } from './save-score';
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
  const { t } = useLingui();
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
                  {t`You scored ${{ score: scoreText(offer.score) }} in ${{ board: nameOf(offer.score.board) ?? '' }}, and it is not on the leaderboard yet.`}
                  <IconButton
                    icon="close"
                    label={t`Do not save it`}
                    onClick={() => discard([offer])}
                  />
                </li>
              </Lines>
            )}
            <SaveScore {...offer} />
            {offer.score.id === next?.score.id && unsaved.length > 1 && (
              <Lines>
                <li>
                  {t`${plural({ scores: unsaved.length - 1 }, { one: '# more score is', other: '# more scores are' })} waiting.`}
                  <ConfirmButton
                    small
                    label={t`Save none of them`}
                    question={t`This cannot be undone.`}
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
          {t(deliveryText(delivery))}
        </Message>
      )}
    </>
  );
}

function Refused(props: { sent: SentScore; onResend: (ticket: string) => void }): ReactElement {
  const { t } = useLingui();
  const { sent, onResend } = props;
  const { ticket, log, status } = sent;
  function resend(name: string): void {
    submitScore({ ticket, log, name });
    onResend(ticket);
  }
  return (
    <Panel accent="orange">
      <Lines>
        <li>
          <p role="status">
            {t`The ranked score of “${{ name: sent.name }}” is not on the shared board.`}{' '}
            {t(deliveryText(status))}
          </p>
          <IconButton icon="close" label={t`Dismiss`} onClick={() => dismissRefusal(sent)} />
        </li>
      </Lines>
      {status === 'rude-name' && <NameForm onName={resend} />}
    </Panel>
  );
}
