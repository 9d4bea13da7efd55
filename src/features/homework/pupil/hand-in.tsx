import { useLayoutEffect, useMemo, type ReactElement } from 'react';
import type { Given, Go } from '../../../games/words/homework/pupil-work-save';
import { postLetter, useLettersAreKept, useLetterStatus } from '../../../shared/sealed/outbox';
import { useSiteAddress } from '../../../shared/sharing/server-info';
import { ShareLink } from '../../../shared/sharing/share';
import { Disclosure } from '../../../shared/ui/disclosure';
import { Message, Panel } from '../../../shared/ui/layout';
import { resultLink } from '../links';
import { useMessages } from '../messages';

interface HandInProps {
  given: Given;
  go: Go;
  sealed: string;
}

/** Sends a result and says how far it has got. Where no server can take it, it is a link. */
export function HandIn({ given, go, sealed }: HandInProps): ReactElement {
  const t = useMessages().homework;
  const site = useSiteAddress();
  const boxId = given.box?.id;
  // Before the first paint, which has to know whether the letter could be saved.
  useLayoutEffect(
    () => void (boxId && postLetter({ id: go.id, boxId, sealed })),
    [boxId, go.id, sealed],
  );
  const status = useLetterStatus(go.id) ?? 'waiting';
  const isKept = useLettersAreKept();
  const link = useMemo(
    () => resultLink(site, { homeworkId: given.id, sealed }),
    [site, given.id, sealed],
  );
  const asLink = (
    <ShareLink label={t.resultLink} link={link} message={t.resultMessage(given.assignment.title)} />
  );

  if (status === 'sent')
    return (
      <Message tone="good">
        <p data-testid="handed-in">
          <b>{t.handedIn}</b> {t.handedInDetail}
        </p>
      </Message>
    );
  if (boxId && status === 'waiting' && isKept)
    return (
      <>
        <Message tone="warning">{t.waiting}</Message>
        <Disclosure title={t.sendYourself}>{asLink}</Disclosure>
      </>
    );
  return (
    <Panel accent="yellow" heading={t.lastStep}>
      <p>{!boxId ? t.sendLink : status === 'waiting' ? t.waitingUnkept : t.refused}</p>
      {asLink}
    </Panel>
  );
}
