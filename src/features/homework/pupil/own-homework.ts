import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { isListed, MOST_LISTED } from '@/records/homework/assignments';
import { pupilListFormat, type Week } from '@/records/homework/formats';
import type {
  HomeworkAttempt,
  PupilWork,
  ReceivedHomework,
} from '@/records/homework/pupil-work-save';
import type { Pupil } from '@/records/pupils/pupils-save';
import { keysOfSlip, tagOf } from '@/records/pupils/slip-key';
import { getBox, unlessGone } from '@/shared/boxes/box-client';
import { fingerprintOf } from '@/shared/boxes/box-keys';
import { openMessage } from '@/shared/boxes/sealing';
import { DAY_MS } from '@/shared/browser/calendar';
import { hasServer } from '@/shared/browser/server';
import { Refusal } from '@/shared/files/refusal';
import { homeworkOf, nextWay, pupilWork, receive } from './pupil-work';

/** How a pupil's slips find the homework that is hers. */

const LOOK_EVERY_MS = 60_000;
/** The teacher's clock says what is too old to list, and may be ahead of this one. */
const CLOCK_MARGIN_MS = DAY_MS;

export const withId = (
  { assignment, box }: Omit<ReceivedHomework, 'id'>,
  pupilId?: string,
): ReceivedHomework => ({
  id: fingerprintOf(assignment.publicKey),
  assignment,
  box,
  ...(pupilId && { pupilId }),
});

/** Fetches her lists. False if every slip that she has was replaced. */
export async function fetchOwnHomework({ id, slips }: Pupil): Promise<boolean> {
  const lists = await Promise.all(
    slips.map(async ({ key }) => {
      const keys = keysOfSlip(key);
      const box = await getBox(keys.id).catch(unlessGone);
      const list = box && openMessage(pupilListFormat, box.content, keys);
      if (typeof list === 'string')
        throw new Refusal(list === 'newer' ? 'link-newer' : 'link-damaged');
      return list;
    }),
  );
  const listed = lists.flatMap((list) => list?.homework.map((one) => withId(one, id)) ?? []);
  for (const homework of listed) receive(homework);
  // What has left her lists, though it is not too old and they have room, was closed, deleted or given to others.
  const isWhole = lists.some(Boolean) && listed.length < MOST_LISTED;
  for (const old of isWhole ? pupilWork.latest().given : [])
    if (old.pupilId === id && old.box && !listed.some((one) => one.id === old.id))
      if (isListed(old.assignment, Date.now() + CLOCK_MARGIN_MS))
        receive({ ...old, assignment: { ...old.assignment, isClosed: true } });
  return !lists.every((list) => list?.isReplaced);
}

export function useOwnHomework(pupil: Pupil | undefined): UseQueryResult<boolean> {
  return useQuery({
    queryKey: ['own-homework', pupil],
    queryFn: () => (pupil ? fetchOwnHomework(pupil) : true),
    enabled: hasServer && Boolean(pupil?.slips.length),
    staleTime: 0,
    refetchInterval: LOOK_EVERY_MS,
  });
}

/** What a class's link has for her. */
export function ownInWeek({ homework, sealed }: Week, { id, slips }: Pupil): ReceivedHomework[] {
  return slips.flatMap(({ key }) => {
    const keys = sealed.length > 0 ? keysOfSlip(key) : null;
    const personal = sealed.flatMap((one) => {
      const list = keys && openMessage(pupilListFormat, one, keys);
      return list && typeof list !== 'string' ? list.homework : [];
    });
    const tagged = homework.filter(({ tags, assignment }) =>
      tags.includes(tagOf(key, assignment.publicKey)),
    );
    return [...tagged, ...personal].map((one) => withId(one, id));
  });
}

export const attemptsAt = (
  { goes }: PupilWork,
  { id }: ReceivedHomework,
  pupilId: string,
): HomeworkAttempt[] =>
  goes.filter((attempt) => attempt.homeworkId === id && attempt.pupilId === pupilId);

export const isDone = (work: PupilWork, homework: ReceivedHomework, pupilId: string): boolean =>
  attemptsAt(work, homework, pupilId).some((attempt) => !nextWay(homework, attempt));

/** Her open homework: what is still to do, and in that the newest, first. */
export function listedFor(work: PupilWork, pupilId: string, now: number): ReceivedHomework[] {
  const rank = (homework: ReceivedHomework): number => Number(isDone(work, homework, pupilId));
  // Homework from a link is hers once she has begun it.
  const isHers = (one: ReceivedHomework): boolean =>
    one.pupilId === pupilId ||
    (one === homeworkOf(work, { homeworkId: one.id, pupilId }) &&
      attemptsAt(work, one, pupilId).length > 0);
  return work.given
    .filter(
      (one) => isHers(one) && isListed(one.assignment, now) && (one.assignment.opensAt ?? 0) <= now,
    )
    .sort((a, b) => rank(a) - rank(b) || b.assignment.setAt - a.assignment.setAt);
}
