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
import { Playing } from './playing';
import { nextWay, pupilWork } from './pupil-work';
import { Welcome } from './welcome';

/** The pupils' link: a code and a fingerprint with a server, or else the homework itself. */
export function PupilScreen(): ReactElement {
  const code = useParams().code?.toUpperCase();
  return code ? <FromServer code={code} /> : <FromLink />;
}

function FromLink(): ReactElement {
  const read = useFragment(assignmentFormat);
  const given = useMemo(
    () =>
      read instanceof Refusal || !read
        ? (read ?? new Refusal('link-damaged'))
        : { id: fingerprintOf(read.publicKey), assignment: read, box: null },
    [read],
  );
  return given instanceof Refusal ? <Opening error={given} /> : <Homework given={given} />;
}

function FromServer({ code }: { code: string }): ReactElement {
  const hash = useHash();
  const isMeant = (publicKey: string): boolean => fitsFragment(publicKey, hash);
  const kept = pupilWork.use(({ given }) =>
    given.find(({ box, assignment }) => box?.code === code && isMeant(assignment.publicKey)),
  );
  const { data, error, refetch } = useQuery({
    queryKey: ['given', code, hash],
    async queryFn(): Promise<ReceivedHomework> {
      const { box, content } = await openBox('homework', assignmentFormat, code, isMeant);
      return {
        id: fingerprintOf(content.publicKey),
        assignment: content,
        box: { id: box.id, code },
      };
    },
    enabled: !kept,
  });
  const given = kept ?? data;
  return given ? <Homework given={given} /> : <Opening error={error} onRetry={refetch} />;
}

/** The address says whose go it is, so a reload carries on and the bare link asks for a name. */
function Homework({ given }: { given: ReceivedHomework }): ReactElement {
  const [path, navigate] = useLocation();
  const [search] = useSearchParams();
  const hash = useHash();
  const go = pupilWork.use(({ goes }) =>
    goes.find(({ id, homeworkId }) => id === search.get('go') && homeworkId === given.id),
  );
  const way = go && nextWay(given, go);
  const back = path + hash;
  return (
    <>
      {given.assignment.supports.plainType && <PlainType />}
      {!go ? (
        <Welcome given={given} onOpen={({ id }) => navigate(`${path}?go=${id}${hash}`)} />
      ) : way ? (
        <Playing key={go.id + way} {...{ given, go, way, back }} />
      ) : (
        <Finished key={go.id} {...{ given, go, back }} />
      )}
    </>
  );
}
