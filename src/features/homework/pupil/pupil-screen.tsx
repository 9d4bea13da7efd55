import { useQuery } from '@tanstack/react-query';
import { useMemo, type ReactElement } from 'react';
import { useLocation, useParams, useSearchParams } from 'wouter';
import type { ReceivedHomework } from '@/records/homework/pupil-work-save';
import { fingerprintOf, fitsFragment } from '@/shared/boxes/box-keys';
import { openBox } from '@/shared/boxes/open-box';
import { Refusal } from '@/shared/files/refusal';
import { PlainType } from '@/shared/settings/plain-type';
import { useFragment, useHash } from '@/shared/sharing/use-fragment';
import { assignmentFormat } from '../formats';
import { Opening } from '../opening';
import { Finished } from './finished';
import { useGivenPictures } from './given-pictures';
import { FROM_FILE, OpenFile } from './open-file';
import { Playing } from './playing';
import { nextWay, pupilWork } from './pupil-work';
import { Welcome } from './welcome';

/** The pupils' link: a code and a fingerprint with a server, or else the homework itself. */
export function PupilScreen(): ReactElement {
  const code = useParams().code?.toUpperCase();
  const hash = useHash();
  if (code) return <FromServer code={code} />;
  return hash === '' || hash.startsWith(FROM_FILE) ? <FromFile hash={hash} /> : <FromLink />;
}

function FromFile({ hash }: { hash: string }): ReactElement {
  const homework = pupilWork.use(({ given }) => given.find(({ id }) => FROM_FILE + id === hash));
  return homework ? <Homework homework={homework} /> : <OpenFile />;
}

function FromLink(): ReactElement {
  const read = useFragment(assignmentFormat);
  const homework = useMemo(
    () =>
      read instanceof Refusal || !read
        ? (read ?? new Refusal('link-damaged'))
        : { id: fingerprintOf(read.publicKey), assignment: read, box: null },
    [read],
  );
  if (homework instanceof Refusal) return <Opening error={homework} />;
  return <Homework homework={homework} />;
}

function FromServer({ code }: { code: string }): ReactElement {
  const hash = useHash();
  const matchesLink = (publicKey: string): boolean => fitsFragment(publicKey, hash);
  const kept = pupilWork.use((save) =>
    save.given.find(
      ({ box, assignment }) => box?.code === code && matchesLink(assignment.publicKey),
    ),
  );
  const { data, error, refetch } = useQuery({
    queryKey: ['homework-to-do', code, hash],
    async queryFn(): Promise<ReceivedHomework> {
      const { box, content } = await openBox('homework', assignmentFormat, code, matchesLink);
      return {
        id: fingerprintOf(content.publicKey),
        assignment: content,
        box: { id: box.id, code },
      };
    },
    enabled: !kept,
  });
  const homework = kept ?? data;
  return homework ? <Homework homework={homework} /> : <Opening error={error} onRetry={refetch} />;
}

/** The address says whose attempt it is, so a reload carries on and the bare link asks for a name. */
function Homework({ homework }: { homework: ReceivedHomework }): ReactElement {
  const [path, navigate] = useLocation();
  const [search] = useSearchParams();
  const hash = useHash();
  const attempt = pupilWork.use((save) =>
    save.goes.find(({ id, homeworkId }) => id === search.get('go') && homeworkId === homework.id),
  );
  const way = attempt && nextWay(homework, attempt);
  const back = path + hash;
  useGivenPictures(homework);
  return (
    <>
      {homework.assignment.supports.plainType && <PlainType />}
      {!attempt ? (
        <Welcome homework={homework} onOpen={({ id }) => navigate(`${path}?go=${id}${hash}`)} />
      ) : way ? (
        <Playing key={attempt.id + way} {...{ homework, attempt, way, back }} />
      ) : (
        <Finished key={attempt.id} {...{ homework, attempt, back }} />
      )}
    </>
  );
}
