import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import type { Homework } from '../../games/words/homework/homework-record';
import { useWayNames } from '../../games/words/learn/way-names';
import { savePack } from '../../games/words/packs/packs';
import { newId } from '../../shared/browser/chance';
import { ConfirmButton } from '../../shared/forms/confirm-button';
import { Failure } from '../../shared/forms/failure';
import { Field } from '../../shared/forms/field';
import { useTask } from '../../shared/forms/task';
import { ReportView } from '../../shared/reports/report-view';
import { changeReport } from '../../shared/reports/reports';
import { Screen } from '../../shared/screen/screen';
import { isBoxGone } from '../../shared/sealed/box-client';
import { CopyButton } from '../../shared/sharing/copy-button';
import { useSiteAddress } from '../../shared/sharing/server-info';
import { Button } from '../../shared/ui/button';
import { Disclosure } from '../../shared/ui/disclosure';
import { Later } from '../../shared/ui/later';
import { Aside, Columns, Message, Panel, Row } from '../../shared/ui/layout';
import { AddResults } from './add-results';
import { ClassSelect } from './class-select';
import { useCollecting } from './collect';
import { HandOut } from './hand-out';
import { deleteHomework, usesServer, type SetHomework } from './homework';
import { KeyWarning } from './key-warning';
import { privateLink } from './links';
import { useMessages } from './messages';
import { usePeopleOf } from './use-people';
import { withHomework } from './with-homework';

const COLLECT_EVERY_MS = 5000;

export const ReportScreen = withHomework(function Report({ homework, report }): ReactElement {
  const { homework: t, common } = useMessages();
  const nameOfWay = useWayNames();
  const people = usePeopleOf(report.classId);
  const { title, dueAt, words, ways } = report;
  // Decided once, so that the first result does not move the field that it was pasted into.
  const [resultsLead] = useState(report.attempts.length > 0);
  const results = (
    <ReportView
      {...{ report, people, nameOfWay }}
      printAt={`/homework/${homework.id}/print`}
      withHardest={(hardest) => <MakePack homework={homework} words={hardest} />}
    />
  );
  return (
    <Screen title={title} accent="orange" back="/teacher">
      <p>
        {t.about(words.length, ways.map(nameOfWay), dueAt === null ? null : common.date(dueAt))}
      </p>
      <KeyWarning offersBackup />
      {resultsLead && <Later frames={1}>{results}</Later>}
      <Later frames={resultsLead ? 5 : 0}>
        <Columns>
          <Panel accent="yellow" heading={t.handOut}>
            <HandOut homework={homework} />
          </Panel>
          <Panel heading={t.collect}>
            {usesServer(homework) && <Collecting homework={homework} />}
            <AddResults id={homework.id} />
            <NotRead homework={homework} />
          </Panel>
        </Columns>
        {!resultsLead && results}
        <Manage {...{ homework, report }} />
      </Later>
    </Screen>
  );
});

function Collecting({ homework }: { homework: Homework }): ReactElement {
  const { homework: t, common } = useMessages();
  const { error, dataUpdatedAt } = useCollecting(homework, COLLECT_EVERY_MS);
  const closesAt = homework.expiresAt ?? 0;
  if (isBoxGone(error)) return <Message tone="warning">{t.closed}</Message>;
  if (error) return <Failure error={error} />;
  const say = dataUpdatedAt > closesAt ? t.stoppedTaking : t.byThemselves;
  return <Aside icon="lock">{say(common.date(closesAt))}</Aside>;
}

function NotRead({ homework }: { homework: Homework }): ReactElement {
  const t = useMessages().homework;
  const { setAside, deleted, newer } = homework;
  return (
    <>
      {setAside.length > 0 && (
        <Aside icon="warning">
          {t.setAside(setAside.length)} {deleted.length > 0 && t.deleted(deleted.length)}
        </Aside>
      )}
      {newer.length > 0 && <Message tone="warning">{t.newer(newer.length)}</Message>}
    </>
  );
}

function MakePack({ homework, words }: { homework: Homework; words: string[] }): ReactElement {
  const t = useMessages().homework;
  const [, navigate] = useLocation();
  const { title, list } = homework.assignment;
  const making = useTask(
    async () => {
      const entries = list.entries.filter(({ word }) => words.includes(word));
      const pack = { ...list, id: newId(), name: t.hardPack(title), entries };
      await savePack(pack);
      return pack;
    },
    ({ id }) => navigate(`/learn/${id}`),
  );
  return (
    <>
      <Row>
        <Button icon="plus" onClick={making.start}>
          {t.makePack}
        </Button>
      </Row>
      <Failure error={making.error} />
    </>
  );
}

function Manage({ homework, report }: SetHomework): ReactElement {
  const t = useMessages().homework;
  const [, navigate] = useLocation();
  const link = privateLink(useSiteAddress(), homework);
  const choosing = useMutation({
    mutationFn: (classId: string | null) => changeReport(report.id, () => ({ classId })),
  });
  return (
    <Disclosure title={t.more}>
      <ClassSelect classId={report.classId} onChange={choosing.mutate} />
      <Failure error={choosing.error} />
      {usesServer(homework) && (
        <>
          <Field
            readOnly
            label={t.privateLink}
            detail={t.privateLinkDetail}
            value={link}
            onFocus={({ target }) => target.select()}
          />
          <Row>
            <CopyButton label={t.copyPrivate} text={link} />
          </Row>
        </>
      )}
      <Row>
        <ConfirmButton
          label={t.delete}
          question={usesServer(homework) ? t.reallyDeleteBox : t.reallyDelete}
          onConfirm={() =>
            deleteHomework(homework).then(() => navigate('/teacher', { replace: true }))
          }
        />
      </Row>
    </Disclosure>
  );
}
