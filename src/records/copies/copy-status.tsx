import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useEffect, type ReactElement } from 'react';
import { unsentFormat } from '@/records/document/history-record';
import { useCount } from '@/records/document/use-records';
import { reasonFor } from '@/shared/files/refusal';
import { REFUSAL_TEXTS } from '@/shared/files/refusal-texts';
import { Failure } from '@/shared/forms/failure';
import { useTask } from '@/shared/forms/task';
import { useFormats } from '@/shared/i18n/formats';
import { asStaff } from '@/shared/staff/as-staff';
import { Button, ButtonLink } from '@/shared/ui/button';
import { Aside, Message, Row } from '@/shared/ui/layout';
import { KeyStep } from './key-step';
import { changeKeySave, keyStore, useCopyState } from './key-store';

const FAILED = msg`This device could not read or write it. It may be out of space. Nothing has been lost.`;

const updateCopy = async (): Promise<void> =>
  (await import('./keeper')).currentKeeper()?.update({ isPressed: true });

export const openKeyStep = (): void => changeKeySave({ step: 'open' });

export const useIsCopyBehind = (): boolean => useCount(unsentFormat) > 0;

/** One line on where her work is kept. Someone who `needsKey` and has never been offered one is, now. */
export function CopyStatus({ needsKey = false }: { needsKey?: boolean }): ReactElement {
  const { step, place } = keyStore.use();
  useEffect(() => void (needsKey && step === 'to-come' && openKeyStep()), [needsKey, step]);
  useEffect(
    () => void (place && import('./keeper').then(({ currentKeeper }) => currentKeeper())),
    [place],
  );
  return (
    <>
      {place ? <KeptCopy /> : <NoCopy />}
      <KeyStep />
    </>
  );
}

function NoCopy(): ReactElement {
  const { t } = useLingui();
  const { failure } = useCopyState();
  return (
    <>
      <Failure error={failure} />
      <Row>
        <Aside icon="lock">{t`Your work is only in this browser.`}</Aside>
        <Button aria-haspopup="dialog" onClick={openKeyStep}>
          {t`Keep it safe`}
        </Button>
      </Row>
    </>
  );
}

function KeptCopy(): ReactElement {
  const { t } = useLingui();
  const { formatMoment } = useFormats();
  const { place, copiedAt } = keyStore.use();
  const { failure, metDamage } = useCopyState();
  const isBehind = useIsCopyBehind();
  const updating = useTask(() => asStaff(updateCopy));
  const reason = reasonFor(failure, 'unreadable');
  const when = copiedAt === null ? null : formatMoment(copiedAt);

  // Being offline is no failure while the copy lacks nothing.
  if (failure && (reason !== 'no-answer' || isBehind || !when))
    return (
      <Message tone="bad">
        <strong>
          {when
            ? t`Your copy has not been brought up to date since ${when}.`
            : t`Your copy has not been made yet.`}
        </strong>
        <p>{t(reason === 'unreadable' ? FAILED : REFUSAL_TEXTS[reason])}</p>
        <Row>
          {reason === 'key-changed' || reason === 'another-key' ? (
            <ButtonLink to="/data?key">{t`Enter the new key`}</ButtonLink>
          ) : reason === 'file-gone' ? (
            <Button aria-haspopup="dialog" onClick={openKeyStep}>{t`Choose where`}</Button>
          ) : (
            <Button aria-disabled={updating.busy} onClick={updating.start}>
              {reason === 'file-closed' ? t`Allow it` : t`Try again`}
            </Button>
          )}
        </Row>
      </Message>
    );
  return (
    <>
      <Row>
        <Aside icon="lock">
          {!when
            ? t`Making your copy…`
            : place === 'download'
              ? t`Your copy was last downloaded on ${when}.`
              : t`Your copy was brought up to date on ${when}.`}
        </Aside>
        {place === 'download' && (isBehind || !when) && (
          <Button icon="download" aria-disabled={updating.busy} onClick={updating.start}>
            {t`Download it now`}
          </Button>
        )}
      </Row>
      {metDamage && (
        <Message tone="warning">{t`Part of your copy was damaged. Each of your devices puts back what it has, the next time you open it.`}</Message>
      )}
    </>
  );
}
