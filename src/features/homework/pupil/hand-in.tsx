import { useLingui } from '@lingui/react/macro';
import { useLayoutEffect, useMemo, type ReactElement } from 'react';
import { queueMessage, useOutboxIsSaved, useMessageStatus } from '@/shared/boxes/outbox';
import { download } from '@/shared/files/download';
import { TaskButton } from '@/shared/forms/task-button';
import { LongLink } from '@/shared/sharing/long-link';
import { useSiteAddress } from '@/shared/sharing/server-info';
import { ReadAloud } from '@/shared/sound/read-aloud';
import { Disclosure } from '@/shared/ui/disclosure';
import { Aside, Message, Panel } from '@/shared/ui/layout';
import { resultLink } from '../links';
import type { AttemptProps } from './pupil-work';

type HandInProps = Omit<AttemptProps, 'back'> & { sealed: string };

/** Sends a result and says how far it has got. Where no server can take it, it is a link. */
export function HandIn({ homework, attempt, sealed }: HandInProps): ReactElement {
  const { t } = useLingui();
  const site = useSiteAddress();
  const boxId = homework.box?.id;
  // Before the first paint, which has to know whether the letter could be saved.
  useLayoutEffect(
    () => void (boxId && queueMessage({ id: attempt.id, boxId, sealed })),
    [boxId, attempt.id, sealed],
  );
  const status = useMessageStatus(attempt.id) ?? 'waiting';
  const isKept = useOutboxIsSaved();
  const link = useMemo(
    () => resultLink(site, { homeworkId: homework.id, sealed }),
    [site, homework.id, sealed],
  );
  const saveFile = (): void =>
    download(new Blob([link]), `${homework.assignment.title} ${attempt.name}`, 'result.txt');
  const asLink = (
    <LongLink
      instead={
        <>
          <TaskButton
            look="primary"
            icon="download"
            work={saveFile}
          >{t`Save as a file`}</TaskButton>
          <Aside>{t`Send the file to your teacher, in place of the link.`}</Aside>
        </>
      }
      label={t`Result link`}
      link={link}
      message={t`My homework: ${{ title: homework.assignment.title }}`}
    />
  );

  if (status === 'sent')
    return (
      <Message tone="good">
        <p data-testid="handed-in">
          <b>{t`Handed in.`}</b> {t`It is waiting for your teacher.`}
        </p>
      </Message>
    );
  if (boxId && status === 'waiting' && isKept)
    return (
      <>
        <Message tone="warning">{t`Not with your teacher yet. It is kept here, and is sent when this page is open and online.`}</Message>
        <Disclosure title={t`Send it yourself`}>{asLink}</Disclosure>
      </>
    );
  return (
    <Panel accent="yellow" heading={t`One last step`}>
      <ReadAloud
        text={
          !boxId
            ? t`Send this link to your teacher, or show its QR code. Only your teacher can read it.`
            : status === 'waiting'
              ? t`Not with your teacher yet, and this device cannot save it. Keep this page open until it is handed in, or send this link to your teacher.`
              : t`The server is not taking this homework any more. Send this link to your teacher.`
        }
      />
      {asLink}
    </Panel>
  );
}
