import { useQuery } from '@tanstack/react-query';
import { useEffect, useMemo, type ReactElement } from 'react';
import { useParams, useSearchParams } from 'wouter';
import { memoizeByObject } from '@/engine/collections';
import {
  assignmentFormat,
  forWhomFormat,
  weekLinkFormat,
  type Week,
} from '@/records/homework/formats';
import type { Assignment } from '@/records/homework/homework-record';
import type { ReceivedHomework } from '@/records/homework/pupil-work-save';
import { usePupils } from '@/records/pupils/pupils';
import type { Pupil } from '@/records/pupils/pupils-save';
import { isBoxGone } from '@/shared/boxes/box-client';
import { fitsFragment } from '@/shared/boxes/box-keys';
import { openBox } from '@/shared/boxes/open-box';
import { Refusal } from '@/shared/files/refusal';
import { parseFragment } from '@/shared/sharing/link';
import { useHash } from '@/shared/sharing/use-fragment';
import { FromLink, Opening } from '../opening';
import { Doing } from './doing';
import { FROM_FILE, OpenFile } from './open-file';
import { ownInWeek, withId } from './own-homework';
import { pupilWork, receive } from './pupil-work';

const weekWith = memoizeByObject((assignment: Assignment): Week => ({
  homework: [{ assignment, box: null, tags: [] }],
  sealed: [],
}));

/** The pupils' link: a code and a fingerprint with a server, or else the homework itself. */
export function PupilScreen(): ReactElement {
  const code = useParams().code?.toUpperCase();
  const hash = useHash();
  if (code) return <FromServer code={code} />;
  if (hash === '' || hash.startsWith(FROM_FILE)) return <FromFile hash={hash} />;
  return (
    <FromLink format={assignmentFormat}>{(one) => <FromWeek week={weekWith(one)} />}</FromLink>
  );
}

/** A correction reaches what the device has of it already. Homework that nobody starts is not kept. */
function update(homework: ReceivedHomework): void {
  if (pupilWork.latest().given.some(({ id, pupilId }) => id === homework.id && !pupilId))
    receive(homework);
}

function FromFile({ hash }: { hash: string }): ReactElement {
  const ids = hash.slice(FROM_FILE.length).split('-').filter(Boolean);
  const given = pupilWork.use().given.filter(({ id }) => ids.includes(id));
  const isPlaying = useSearchParams()[0].has('go');
  // With some of it gone, a child could be given another group's work.
  const isWhole = hash !== '' && ids.every((id) => given.some((one) => one.id === id));
  if (!isWhole && !(isPlaying && given.length > 0)) return <OpenFile />;
  return (
    <Doing
      common={given.filter(({ pupilId }) => !pupilId)}
      ownOf={({ id }) => given.filter(({ pupilId }) => pupilId === id)}
    />
  );
}

/** What the device has opens at once, and offline. The server may then bring a correction. */
function FromServer({ code }: { code: string }): ReactElement {
  const hash = useHash();
  const matchesLink = (publicKey: string): boolean => fitsFragment(publicKey, hash);
  const kept = pupilWork.use(({ given }) =>
    given.find(
      ({ box, assignment, pupilId }) =>
        box?.code === code && !pupilId && matchesLink(assignment.publicKey),
    ),
  );
  const { data, error, refetch } = useQuery({
    queryKey: ['homework-to-do', code, hash],
    async queryFn(): Promise<ReceivedHomework> {
      const { box, content } = await openBox('homework', assignmentFormat, code, matchesLink);
      const named = parseFragment(forWhomFormat, hash.slice(hash.indexOf('.') + 1));
      const forWhom = named instanceof Refusal ? undefined : named.name;
      const homework = withId({ assignment: { ...content, forWhom }, box: { id: box.id, code } });
      update(homework);
      return homework;
    },
    gcTime: 0,
  });
  const homework = kept ?? data;
  if (!homework) return <Opening error={error} onRetry={refetch} />;
  const closed = { ...homework, assignment: { ...homework.assignment, isClosed: true } };
  return <Doing common={[isBoxGone(error) ? closed : homework]} />;
}

/** One link for all of a class's groups. */
export function WeekScreen(): ReactElement {
  return <FromLink format={weekLinkFormat}>{(week) => <FromWeek week={week} />}</FromLink>;
}

function FromWeek({ week }: { week: Week }): ReactElement {
  const pupils = usePupils();
  const common = useMemo(() => week.homework.map((one) => withId(one)), [week]);
  const ownOf = useMemo(() => memoizeByObject((pupil: Pupil) => ownInWeek(week, pupil)), [week]);
  // Each child then finds hers on the home screen, without the link.
  useEffect(() => {
    common.forEach(update);
    pupils.flatMap(ownOf).forEach(receive);
  }, [common, ownOf, pupils]);
  return <Doing common={common} ownOf={ownOf} />;
}
