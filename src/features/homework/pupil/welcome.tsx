import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { memoizeByObject } from '@/engine/collections';
import { keepHomework } from '@/records/homework/homework';
import type { Assignment } from '@/records/homework/homework-record';
import { ownSeedFor } from '@/records/homework/own-seed';
import type { HomeworkAttempt, ReceivedHomework } from '@/records/homework/pupil-work-save';
import { NameForm } from '@/records/pupils/name-form';
import { PupilFaces } from '@/records/pupils/pupil-faces';
import { choosePupil, labelOfPupil, usePupils } from '@/records/pupils/pupils';
import type { Pupil } from '@/records/pupils/pupils-save';
import { hasServer } from '@/shared/browser/server';
import { Choices } from '@/shared/forms/choices';
import { Failure } from '@/shared/forms/failure';
import { useTask } from '@/shared/forms/task';
import { TaskButton } from '@/shared/forms/task-button';
import { useFormats } from '@/shared/i18n/formats';
import { Screen } from '@/shared/screen/screen';
import { useSpeechAfterPress } from '@/shared/sound/speech';
import { Button } from '@/shared/ui/button';
import { focusOnMount } from '@/shared/ui/focus';
import { Aside, Message, Middle, Panel } from '@/shared/ui/layout';
import { About } from '../about';
import { fetchHomework } from '../collecting/recovery';
import { fetchOwnHomework, isDone } from './own-homework';
import { beginAttempt, homeworkOf, latestFor, nextWay, pupilWork } from './pupil-work';

const seedOfOwn = memoizeByObject(ownSeedFor);

interface WelcomeProps {
  /** What anyone may choose from: one homework, or each group's. */
  common: ReceivedHomework[];
  /** What the link has for a pupil, by her slip. */
  ownOf?: (pupil: Pupil) => ReceivedHomework[];
  /** If it is known already who is playing. */
  pupil?: Pupil;
  onOpen: (attempt: HomeworkAttempt) => void;
}

/** Settles who is playing and which homework is hers, and starts it. */
export function Welcome({ common, ownOf, pupil: given, onOpen }: WelcomeProps): ReactElement {
  const { t } = useLingui();
  const [pupils, work] = [usePupils(), pupilWork.use()];
  const [now] = useState(Date.now);
  const [pupil, setPupil] = useState(
    given ?? (pupils.length === 1 && pupils[0]?.slips.length ? pupils[0] : null),
  );
  const [chosenId, choose] = useState<string | null>(null);

  function choicesFor(who: Pupil | null): ReceivedHomework[] {
    const own = (who && ownOf?.(who)) ?? [];
    const toDo = own.filter((one) => who && !isDone(work, one, who.id));
    return [toDo, own].find(({ length }) => length > 0) ?? common;
  }
  const settled = (all: ReceivedHomework[]): ReceivedHomework | undefined =>
    all.length === 1 ? all[0] : all.find(({ id }) => id === chosenId);
  const choices = choicesFor(pupil);
  const offered = settled(choices);
  const homework = offered && pupil ? latestFor(work, offered, pupil.id) : offered;
  const first = homework ?? choices[0];
  const seed = first && seedOfOwn(first.assignment);
  useSpeechAfterPress(choices[0]?.assignment.list.language ?? 'en');

  const starting = useTask(async (who: Pupil) => {
    setPupil(who);
    choosePupil(who);
    const next = settled(choicesFor(who));
    if (!next) return;
    // Her own may have fewer words or other hints. Offline, she does what the device has.
    if (hasServer && next.box && !next.pupilId && who.slips.length > 0)
      await fetchOwnHomework(who).catch(() => undefined);
    onOpen(beginAttempt(next, { name: who.name, pupilId: who.id }));
  });
  // A child's slip may settle her group, so that is not asked before it is known who she is.
  const mustChoose =
    choices.length > 1 && (pupil || chosenId || pupils.every(({ slips }) => slips.length === 0));
  const isOwn = choices[0]?.pupilId !== undefined;
  const names = new Map(
    choices.map(({ id, assignment: { title, forWhom = title } }) => [id, isOwn ? title : forWhom]),
  );
  const isShut =
    homework &&
    (homework.assignment.isClosed || (!seed && (homework.assignment.opensAt ?? 0) > now));
  // Hers alone. Until it is known who is playing, that leaves a teacher's trials.
  const attempts = work.goes.filter(
    ({ homeworkId, pupilId }) =>
      pupilId === pupil?.id && choices.some(({ id }) => id === homeworkId),
  );

  /** A child who has finished may have come for her result, so she is not started again unasked. */
  function pick(who: Pupil): void {
    setPupil(who);
    const next = settled(choicesFor(who));
    if (next && !isDone(work, next, who.id)) starting.queue(who);
  }

  return (
    <Screen title={t`Homework`} accent="orange" back={given ? '/pupil' : '/'}>
      <Middle>
        <Panel accent="orange" heading={homework?.assignment.title ?? t`This week’s homework`}>
          {homework && <About assignment={homework.assignment} />}
          {mustChoose && (
            <Choices
              label={isOwn ? t`Which one?` : t`Which is your group?`}
              options={[...names.keys()]}
              nameOf={(id) => names.get(id) ?? ''}
              value={chosenId}
              onChange={choose}
            />
          )}
          {isShut ? (
            <>
              <Shut assignment={homework.assignment} />
              {!pupil && <PupilFaces onPick={setPupil} />}
            </>
          ) : pupil ? (
            <>
              <h3>{t`Hello, ${{ name: labelOfPupil(pupil) }}!`}</h3>
              {choices.length === 0 && (
                <p>{t`This link has no homework for you. If you have a slip, open that first.`}</p>
              )}
              {homework && (
                <Button
                  data-once
                  look="big"
                  accent="green"
                  icon="play"
                  ref={focusOnMount}
                  onClick={() => starting.queue(pupil)}
                >
                  {t`Start`}
                </Button>
              )}
              {!given && (
                <Button
                  accent="violet"
                  onClick={() => setPupil(null)}
                >{t`I’m someone else`}</Button>
              )}
            </>
          ) : (
            <>
              {pupils.length > 0 && <h3>{t`Who is playing?`}</h3>}
              <PupilFaces onPick={pick} />
              <NameForm
                detail={t`As your teacher knows you, with your surname.`}
                onPupil={starting.queue}
                onTrial={
                  seed ? (name) => onOpen(beginAttempt(first, { name, isTrial: true })) : undefined
                }
              />
            </>
          )}
          <Failure error={starting.error} />
          <Aside icon="lock">{t`Only your teacher can read your name and answers.`}</Aside>
        </Panel>
        {attempts.length > 0 && (
          <Panel heading={t`Started on this device`}>
            {attempts.reverse().map((attempt) => {
              const { name } = attempt;
              const own = homeworkOf(work, attempt);
              return (
                <Button
                  key={attempt.id}
                  icon="person"
                  accent="yellow"
                  onClick={() => {
                    if (pupil) choosePupil(pupil);
                    onOpen(attempt);
                  }}
                >
                  {own && nextWay(own, attempt) ? t`Continue as ${name}` : t`Result of ${name}`}
                </Button>
              );
            })}
          </Panel>
        )}
        {seed && <OwnReport homework={first} seed={seed} />}
      </Middle>
    </Screen>
  );
}

function Shut({ assignment: { isClosed, opensAt = 0 } }: { assignment: Assignment }): ReactElement {
  const { t } = useLingui();
  const { formatDate } = useFormats();
  return (
    <Message tone="warning">
      {isClosed
        ? t`This homework is closed. Your teacher is not taking it any more.`
        : t`This homework opens on ${{ date: formatDate(opensAt) }}.`}
    </Message>
  );
}

/** Lets the teacher who set the homework open its report, even if she set it after her last backup. */
function OwnReport({ homework, seed }: { homework: ReceivedHomework; seed: string }): ReactElement {
  const { t } = useLingui();
  const [, navigate] = useLocation();
  const { assignment, box } = homework;
  return (
    <Panel>
      <p>{t`You set this homework, so a name that you type here starts a trial, which is not handed in.`}</p>
      <TaskButton
        icon="chart"
        work={() => (box ? fetchHomework(seed) : keepHomework(seed, assignment, null, {}))}
        onDone={(id) => navigate(`/homework/${id}`)}
      >{t`Open the report`}</TaskButton>
    </Panel>
  );
}
