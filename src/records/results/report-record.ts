import * as v from 'valibot';
import { union } from '@/engine/collections';
import { languageTag, moment, validItemsOf } from '@/protocol/schemas';
import type { RecordFormat } from '@/records/document/record-format';
import { optionalId, optionalText, unchanged } from '@/shared/storage/save-format';

const attempt = v.object({
  id: v.string(),
  /** As the pupil typed it. */
  name: v.string(),
  /** When it was handed in: by the server's clock, if it came that way. */
  at: moment,
  /** When it was finished, by the pupil's clock. Version 1 did not keep it. */
  madeAt: v.optional(moment),
  /** For each of the report's ways, what `packMarks` made. */
  marks: v.array(v.string()),
  /** Whom the teacher matched this attempt to. Null is nobody in the class; without it, the name decides. */
  personId: v.optional(v.nullable(v.string())),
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
});

export type Attempt = v.InferOutput<typeof attempt>;
export type Report = v.InferOutput<typeof schema>;

export const reportFormat: RecordFormat<Report> = {
  key: 'reports',
  migrations: [unchanged],
  nameOf: ({ title }) => title,
  editable: ['classId'],
  lists: { attempts: { keyOf: ({ id }) => id, nameOf: ({ name }) => name, staysDeleted: true } },
  schema,
};

/** An attempt that is already there stays as it is. */
export function withAttempts(report: Report, attempts: Attempt[]): Report {
  const once = [...new Map(attempts.map((one) => [one.id, one])).values()];
  return { ...report, attempts: union(report.attempts, once, ({ id }) => id) };
}

export const whenMade = ({ madeAt, at }: Attempt): number => madeAt ?? at;
