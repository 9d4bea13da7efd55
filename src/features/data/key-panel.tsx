import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useEffect, useState, type ReactElement } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { CopyStatus, openKeyStep } from '@/records/copies/copy-status';
import { changeKey, deleteServerCopy } from '@/records/copies/key-actions';
import { keyLinkFormat, type CopyPlace } from '@/records/copies/key-save';
import { keyStore } from '@/records/copies/key-store';
import { offerToBrowser, OwnKey } from '@/records/copies/own-key';
import { newKey, type TeacherKey } from '@/records/copies/teacher-key';
import { hasServer } from '@/shared/browser/server';
import { Refusal } from '@/shared/files/refusal';
import { ConfirmButton } from '@/shared/forms/confirm-button';
import { Failure } from '@/shared/forms/failure';
import { FormDialog } from '@/shared/forms/form-dialog';
import { useFragment } from '@/shared/sharing/use-fragment';
import { asStaff } from '@/shared/staff/as-staff';
import { Button, ButtonLink } from '@/shared/ui/button';
import { Message, Panel, Row } from '@/shared/ui/layout';
import { HaveAKey } from './have-a-key';

const OUTCOMES = {
  brought: msg`Your work is here.`,
  changed: msg`You have a new key. Enter it on your other devices.`,
  deleted: msg`The server no longer has a copy of your work.`,
};

export function KeyPanel({ hasWork }: { hasWork: boolean }): ReactElement {
  const { t } = useLingui();
  const { key, place } = keyStore.use();
  const [search] = useSearchParams();
  const [, navigate] = useLocation();
  const link = useFragment(keyLinkFormat);
  const [scanned] = useState(link);
  const [isChanging, setChanging] = useState(false);
  const [outcome, setOutcome] = useState<keyof typeof OUTCOMES | null>(null);
  const enterKey = (isOpen: boolean): void =>
    navigate(isOpen ? '/data?key' : '/data', { replace: true });
  // A scanned key must not stay in the address.
  useEffect(
    () =>
      void (link && navigate(link instanceof Refusal ? '/data' : '/data?key', { replace: true })),
    [link, navigate],
  );

  return (
    <Panel accent="yellow" heading={t`Your key and your copy`}>
      <CopyStatus />
      <Failure error={scanned instanceof Refusal ? scanned : null} />
      {outcome && <Message tone="good">{t(OUTCOMES[outcome])}</Message>}
      <Row>
        {outcome === 'brought' && (
          <ButtonLink look="primary" to="/teacher">{t`For teachers`}</ButtonLink>
        )}
        <Button icon="lock" aria-haspopup="dialog" onClick={() => enterKey(true)}>
          {t`I have a key`}
        </Button>
        {place && (
          <>
            <Button aria-haspopup="dialog" onClick={openKeyStep}>{t`See my key`}</Button>
            <Button
              aria-haspopup="dialog"
              onClick={() => setChanging(true)}
            >{t`Change my key`}</Button>
          </>
        )}
        {key && hasServer && (
          <ConfirmButton
            label={t`Delete the copy on the server`}
            question={t`Your key will no longer bring your work from the server, and your devices will stop sharing it. What is on each of them stays.`}
            onConfirm={() => deleteServerCopy(key).then(() => setOutcome('deleted'))}
          />
        )}
      </Row>
      {search.has('key') && (
        <HaveAKey
          scanned={scanned && !(scanned instanceof Refusal) ? scanned.key : ''}
          hasWork={hasWork}
          onBrought={() => {
            setOutcome('brought');
            enterKey(false);
          }}
          onClose={() => enterKey(false)}
        />
      )}
      {isChanging && key && place && (
        <ChangeKeyDialog
          from={key}
          place={place}
          onChanged={() => setOutcome('changed')}
          onClose={() => setChanging(false)}
        />
      )}
    </Panel>
  );
}

interface ChangeKeyProps {
  from: TeacherKey;
  place: CopyPlace;
  onChanged: () => void;
  onClose: () => void;
}

function ChangeKeyDialog({ from, place, onChanged, onClose }: ChangeKeyProps): ReactElement {
  const { t } = useLingui();
  const [to] = useState(newKey);

  async function change(): Promise<boolean> {
    await asStaff(() => changeKey(from, to, place));
    offerToBrowser(to);
    onChanged();
    return true;
  }

  return (
    <FormDialog
      title={t`Change my key`}
      submitLabel={t`Use this key`}
      unsaved={false}
      onSubmit={change}
      onClose={onClose}
    >
      <p>{t`The old key will no longer open your copy, or homework that you set from now on. Homework that is open still collects.`}</p>
      <OwnKey value={to} />
    </FormDialog>
  );
}
