import type { ComponentProps, ReactElement } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import type { ReceivedHomework } from '@/records/homework/pupil-work-save';
import { useOwnLanguage } from '@/records/packs/own-language';
import { useCurrentPupil, useMustAskWho } from '@/records/pupils/current-pupil';
import { lazyPart } from '@/shared/screen/lazy';
import { PlainType } from '@/shared/settings/plain-type';
import { useHash } from '@/shared/sharing/use-fragment';
import { Finished } from './finished';
import { useGivenPictures } from './given-pictures';
import { useHomeworkAsPacks } from './own-pack';
import { Playing } from './playing';
import { homeworkOf, nextWay, pupilWork, type AttemptProps } from './pupil-work';
import { Welcome } from './welcome';

const WakeUpWay = lazyPart(async () => (await import('./wake-up-way')).WakeUpWay, {
  prefetch: false,
});

/** The address says whose attempt it is, so a reload carries on and the bare link asks who is playing. */
export function Doing(welcome: Omit<ComponentProps<typeof Welcome>, 'onOpen'>): ReactElement {
  const [path, navigate] = useLocation();
  const [search] = useSearchParams();
  const hash = useHash();
  const [pupil, mustAskWho] = [useCurrentPupil(), useMustAskWho()];
  const ownId = mustAskWho ? undefined : pupil?.id;
  // Back, or an address that is still in the bar, may name the attempt of the child before her.
  const attempt = pupilWork.use(({ goes }) =>
    goes.find(({ id, pupilId = ownId }) => id === search.get('go') && pupilId === ownId),
  );
  useHomeworkAsPacks(true);
  const homework = pupilWork.use((work) => attempt && homeworkOf(work, attempt));
  const given = pupilWork.use((work) => work.given);
  useOwnLanguage([...welcome.common, ...given].map(({ assignment }) => assignment.list));
  const shown = homework ?? (welcome.common.length === 1 ? welcome.common[0] : undefined);
  return (
    <>
      {shown && <Preparing homework={shown} />}
      {attempt && homework ? (
        <Attempting {...{ homework, attempt }} back={path + hash} />
      ) : (
        <Welcome {...welcome} onOpen={({ id }) => navigate(`${path}?go=${id}${hash}`)} />
      )}
    </>
  );
}

function Preparing({ homework }: { homework: ReceivedHomework }): ReactElement | null {
  useGivenPictures(homework);
  return homework.assignment.supports.plainType ? <PlainType /> : null;
}

function Attempting(props: AttemptProps): ReactElement {
  const { homework, attempt } = props;
  const way = nextWay(homework, attempt);
  if (way === 'wake-up') return <WakeUpWay key={attempt.id} {...props} />;
  return way ? (
    <Playing key={attempt.id + way} {...props} way={way} />
  ) : (
    <Finished key={attempt.id} {...props} />
  );
}
