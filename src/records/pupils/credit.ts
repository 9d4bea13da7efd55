import { peopleFinder, typedKey } from '@/engine/people/name-match';
import { classFormat } from '@/records/classes/class-record';
import type { TeacherDocument } from '@/records/document/document';
import { reportFormat, type Attempt, type Report } from '@/records/results/report-record';
import type { Sender } from './pupils-save';
import { proofOf } from './slip-key';
import { noSlips, slipsFormat, type ClassSlips } from './slips-record';

/** An attempt as it was opened. */
export interface SentAttempt extends Attempt {
  sender?: Sender;
  /** When the server took it. A link has no time that can be trusted, and counts from now. */
  arrivedAt?: number;
}

const keysOfChild = ({ childId, name, nth }: Attempt): string[] => [
  ...(childId ? [`child ${childId}`] : []),
  ...(nth ? [] : [`name ${typedKey(name)}`]),
];

function rememberedFor(attempt: Attempt, { matches }: ClassSlips): string | undefined {
  return keysOfChild(attempt).flatMap((key) => matches.filter(({ of }) => of === key))[0]?.personId;
}

/**
 * Says whose each attempt is: by its slip, or else by what the teacher has said of that child before.
 * A report with no class takes that of the first slip. `publicKey` is the one that they were sealed to.
 */
export async function creditAttempts(
  document: TeacherDocument,
  { classId }: Report,
  sent: SentAttempt[],
  publicKey: string,
): Promise<{ attempts: Attempt[]; classId: string | null }> {
  const hasProofs = sent.some(({ sender }) => sender?.proofs.length);
  const classes = classId
    ? await document.some(slipsFormat, [classId])
    : hasProofs
      ? await document.all(slipsFormat)
      : [];
  const byProof = new Map(
    (hasProofs ? classes : []).flatMap(({ id, slips }) =>
      slips.map((slip) => [proofOf(slip.key, publicKey), { ...slip, classId: id }] as const),
    ),
  );
  const attempts = sent.map(({ sender, arrivedAt = Date.now(), ...rest }): Attempt => {
    const attempt = { ...rest, ...(sender && { childId: sender.id, nth: sender.nth }) };
    const slips = (sender?.proofs ?? [])
      .flatMap((proof) => byProof.get(proof) ?? [])
      .filter((slip) => slip.classId === (classId ?? slip.classId));
    const valid = slips.find(({ replacedAt }) => arrivedAt < (replacedAt ?? Infinity));
    if (valid) {
      classId = valid.classId;
      return { ...attempt, personId: valid.personId };
    }
    if (slips.length > 0) return { ...attempt, personId: null, hasOldSlip: true };
    const own = classes.find(({ id }) => id === classId);
    return { ...attempt, personId: own && rememberedFor(attempt, own) };
  });
  return { attempts, classId };
}

/**
 * Takes the teacher's word for who made an attempt, there and wherever else that child is unmatched.
 * A name is remembered too, unless it is the very name of anyone in the class, who may also use it.
 */
export async function matchChild(
  document: TeacherDocument,
  report: Report,
  attempt: Attempt,
  personId: string | null,
): Promise<void> {
  const withMatch = (one: Report, isMeant: (other: Attempt) => boolean): Promise<void> =>
    document.put(reportFormat, {
      ...one,
      attempts: one.attempts.map((other) => (isMeant(other) ? { ...other, personId } : other)),
    });
  await withMatch(report, ({ id }) => id === attempt.id);
  const schoolClass = await document.get(classFormat, report.classId ?? '');
  if (!schoolClass || attempt.hasOldSlip) return;

  const known = (await document.get(slipsFormat, schoolClass.id)) ?? noSlips(schoolClass.id);
  // A room's nickname says nothing of who has it next time.
  const isNickname = report.kind === 'room' && attempt.nickname === undefined;
  const isOwnName = !isNickname && !peopleFinder(schoolClass.people)(attempt.name).isExact;
  const keys = keysOfChild(attempt).filter((key) => isOwnName || key.startsWith('child'));
  const matches = known.matches.filter(({ of }) => !keys.includes(of));
  await document.put(slipsFormat, {
    ...known,
    matches: personId ? [...matches, ...keys.map((of) => ({ of, personId }))] : matches,
  });

  const isSameChild = (other: Attempt): boolean =>
    other.personId === undefined && keysOfChild(other).some((key) => keys.includes(key));
  const ids = await document.stored.ids(reportFormat, 'classId', schoolClass.id);
  for (const other of await document.some(reportFormat, ids))
    if (personId && other.attempts.some(isSameChild)) await withMatch(other, isSameChild);
}
