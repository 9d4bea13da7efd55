import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { labelOf } from '@/engine/study/cards';
import { usePeopleOf } from '@/records/classes/use-people';
import { KeyStep } from '@/records/copies/key-step';
import { correctHomework } from '@/records/homework/corrections';
import { usesServer } from '@/records/homework/homework';
import type { Homework } from '@/records/homework/homework-record';
import { TellPupils } from '@/records/homework/tell-pupils';
import { savePack } from '@/records/packs/packs';
import { ReportView } from '@/records/results/report-view';
import { isBoxGone } from '@/shared/boxes/box-client';
import { newId } from '@/shared/browser/chance';
import { ConfirmButton } from '@/shared/forms/confirm-button';
import { Failure } from '@/shared/forms/failure';
import { useTask } from '@/shared/forms/task';
import { TaskButton } from '@/shared/forms/task-button';
import { useFormats } from '@/shared/i18n/formats';
import { useWayNames } from '@/shared/questions/way-names';
import { Screen } from '@/shared/screen/screen';
import { asStaff } from '@/shared/staff/as-staff';
import { Button, ButtonLink } from '@/shared/ui/button';
import { Disclosure } from '@/shared/ui/disclosure';
import { Aside, Columns, Message, Panel, Row } from '@/shared/ui/layout';
import { About } from '../about';
import { AddResults } from '../collecting/add-results';
import { useCollectingResults } from '../collecting/collect';
import { HandOut } from './hand-out';
import { deleteHomework, reopenHomework } from './manage-homework';
import { Newcomers } from './newcomers';
import { usePupilsLink } from './use-pupils-link';
import { withHomework } from './with-homework';

const COLLECT_EVERY_MS = 5000;

export const ReportScreen = withHomework(function Report({ homework, report }): ReactElement {
  const { t } = useLingui();
  const nameOfWay = useWayNames();
  const people = usePeopleOf(report.classId);
  const pupilsLink = usePupilsLink({ homework, report });
  const { assignment, code } = homework;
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
    <Screen title={report.title} accent="orange" back="/teacher">
      <About assignment={assignment} />
      <Row>
        <ButtonLink icon="pencil" to={`/homework/${homework.id}/edit`}>{t`Edit`}</ButtonLink>
        {report.classId && people.length > 0 && (
          <ButtonLink
            icon="chart"
            to={`/classmates/${report.classId}/marks`}
          >{t`Mark book`}</ButtonLink>
        )}
        {pupilsLink.carries
          .filter(({ id }) => id !== homework.id)
          .map(({ id, name }) => (
            <ButtonLink key={id} icon="people" accent="green" to={`/homework/${id}`}>
              <bdi>{name}</bdi>
            </ButtonLink>
          ))}
      </Row>
      <KeyStep />
      <TellPupils changes={[assignment.editedAt, code]} />
      <Newcomers {...{ homework, report }} />
      {resultsLead && results}
      <Columns>
        <Panel accent="yellow" heading={t`Hand it out`}>
          <HandOut {...{ homework, report }} {...pupilsLink} />
        </Panel>
        <Panel heading={t`Collect it`}>
          {usesServer(homework) && <Collecting homework={homework} />}
          <AddResults id={homework.id} />
          <NotRead homework={homework} />
        </Panel>
      </Columns>
      {!resultsLead && results}
      <Manage homework={homework} />
    </Screen>
  );
});

function Collecting({ homework }: { homework: Homework }): ReactElement {
  const { t } = useLingui();
  const { formatDate } = useFormats();
  const { error, dataUpdatedAt } = useCollectingResults(homework, COLLECT_EVERY_MS);
  const closesAt = homework.expiresAt ?? 0;
  if (isBoxGone(error))
    return (
      <Message tone="warning">
        <p>{t`The server no longer holds this homework, so its link does not work. You keep the results that are in.`}</p>
        <TaskButton
          work={() => asStaff(() => reopenHomework(homework))}
        >{t`Open it again, with a new link`}</TaskButton>
      </Message>
    );
  if (error) return <Failure error={error} />;
  const date = formatDate(closesAt);
  return (
    <Aside icon="lock">
      {dataUpdatedAt > closesAt
        ? t`This homework stopped taking results on ${date}.`
        : t`Results arrive here by themselves until ${date}. The server cannot read them.`}
    </Aside>
  );
}

function NotRead({ homework }: { homework: Homework }): ReactElement {
  const { t } = useLingui();
  const { setAside, deleted, newer } = homework;
  return (
    <>
      {setAside.length > 0 && (
        <Aside icon="warning">
          {t`Set aside in all, as damaged or not for this homework: ${{ results: setAside.length }}.`}{' '}
          {deleted.length > 0 &&
            t`Of those, ${plural({ messages: deleted.length }, { one: '# could not be decrypted, and was', other: '# could not be decrypted, and were' })} deleted from the server.`}
        </Aside>
      )}
      {newer.length > 0 && (
        <Message tone="warning">{t`${plural({ results: newer.length }, { one: '# result needs', other: '# results need' })} a newer version of Neon Recess. Update this page to collect what is waiting on the server.`}</Message>
      )}
    </>
  );
}

function MakePack({ homework, words }: { homework: Homework; words: string[] }): ReactElement {
  const { t } = useLingui();
  const [, navigate] = useLocation();
  const { title, list } = homework.assignment;
  const name = t`Hardest words: ${title}`;

  async function make(): Promise<void> {
    const entries = list.entries.filter((entry) => words.includes(labelOf(entry)));
    const pack = { ...list, id: newId(), name, entries, editedAt: Date.now() };
    await savePack(pack);
    navigate(`/learn/${pack.id}`);
  }

  return <TaskButton icon="plus" work={make}>{t`Make a pack of these`}</TaskButton>;
}

function Manage({ homework }: { homework: Homework }): ReactElement {
  const { t } = useLingui();
  const [, navigate] = useLocation();
  const { isClosed } = homework.assignment;
  const closing = useTask(() => asStaff(() => correctHomework(homework, { isClosed: !isClosed })));
  return (
    <Disclosure title={t`Manage this homework`}>
      <Failure error={closing.error} />
      <Row>
        {usesServer(homework) && (
          <Button data-once icon="lock" onClick={closing.start}>
            {isClosed ? t`Open it again` : t`Close it`}
          </Button>
        )}
        <ConfirmButton
          label={t`Delete homework`}
          question={
            usesServer(homework)
              ? t`This homework and its results will be deleted, and its link will stop working. Your data can bring back the results for 30 days.`
              : t`This homework and its results will be deleted. Your data can bring them back for 30 days.`
          }
          onConfirm={() =>
            deleteHomework(homework).then(() => navigate('/teacher', { replace: true }))
          }
        />
      </Row>
    </Disclosure>
  );
}
