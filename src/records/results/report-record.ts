import * as v from 'valibot';
import { union } from '@/engine/collections';
import { texts } from '@/engine/schemas';
import { count, languageTag, moment, validItemsOf } from '@/protocol/schemas';
import { SET, type RecordFormat } from '@/records/document/record-format';
import { DAY_MS } from '@/shared/browser/calendar';
import { optionalId, optionalText, unchanged } from '@/shared/storage/save-format';

const attempt = v.object({
  id: v.string(),
  /** As the pupil typed it. */
  name: v.string(),
  /** What the projector showed, in a room where she gave her own name too. */
  nickname: v.optional(v.string()),
  /** When it was handed in: by the server's clock, if it came that way. */
  at: moment,
  /** When it was finished, by the pupil's clock. Version 1 did not keep it. */
  madeAt: v.optional(moment),
  /** For each of the report's ways, what `packMarks` made. */
  marks: v.array(v.string()),
  /** Whose it is, by a slip or the teacher's word. Null is nobody in the class; without it, the name decides. */
  personId: v.optional(v.nullable(v.string())),
  /** Tells the child from others on her device, and `nth` says that an earlier one there has her name. */
  childId: v.optional(v.string()),
  nth: v.optional(count),
  /** It was made with a slip that had been replaced. */
  hasOldSlip: v.optional(v.boolean()),
});

const schema = v.object({
  id: v.string(),
  kind: v.picklist(['homework', 'room']),
  title: optionalText,
  createdAt: v.fallback(moment, 0),
  dueAt: v.fallback(v.nullable(moment), null),
  classId: optionalId,
  language: v.fallback(languageTag, 'en'),
  words: v.array(v.string()),
  /** The ways to play, each of which has a grid. */
  ways: v.array(v.string()),
  attempts: validItemsOf(attempt),
  /** Those of the class whom it was set for. Without it, that is everyone who is in the class now. */
  pupilIds: v.fallback(v.optional(texts), undefined),
  /** The groups that it was set for, if it was not for the whole class. */
  groups: v.fallback(v.optional(texts), undefined),
  /** The places of words that were taken out after it was set. */
  dropped: validItemsOf(count),
  /** Answers that have since become right, for the word in a place: by a correction, or by her press. */
  accepted: validItemsOf(
    v.object({
      place: count,
      way: v.string(),
      answer: v.string(),
      byPress: v.optional(v.boolean()),
    }),
  ),
  anyAccents: v.fallback(v.optional(v.boolean()), undefined),
  capitalsCount: v.fallback(v.optional(v.boolean()), undefined),
});

export type Attempt = v.InferOutput<typeof attempt>;
export type Report = v.InferOutput<typeof schema>;

export const reportFormat: RecordFormat<Report> = {
  key: 'reports',
  migrations: [unchanged],
  nameOf: ({ title }) => title,
  editable: ['classId'],
  lists: {
    attempts: { keyOf: ({ id }) => id, nameOf: ({ name }) => name, staysDeleted: true },
    dropped: SET,
    accepted: { keyOf: ({ place, way, answer }) => `${place} ${way} ${answer}` },
  },
  schema,
};

/** An attempt that is already there stays as it is. */
export function withAttempts(report: Report, attempts: Attempt[]): Report {
  const once = [...new Map(attempts.map((one) => [one.id, one])).values()];
  return { ...report, attempts: union(report.attempts, once, ({ id }) => id) };
}

export const whenMade = ({ madeAt, at }: Attempt): number => madeAt ?? at;

/** Homework with no due date is expected within a week. */
export const expectedBy = ({ createdAt, dueAt }: Report): number =>
  Math.max(createdAt, dueAt ?? createdAt + 7 * DAY_MS);

/** What a new report starts with. */
export const NO_RESULTS = { attempts: [], dropped: [], accepted: [] } satisfies Partial<Report>;
