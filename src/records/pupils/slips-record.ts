import * as v from 'valibot';
import { count, moment, validItemsOf } from '@/protocol/schemas';
import type { RecordFormat } from '@/records/document/record-format';
import { keyText } from '@/shared/boxes/secrets-save';

const slip = v.object({
  personId: v.string(),
  /** How many of hers were replaced before this one. */
  number: count,
  code: v.string(),
  /** What `keyOfSlip` makes of the code, which is slow. */
  key: keyText,
  replacedAt: v.fallback(v.nullable(moment), null),
});

const schema = v.object({
  /** That of the class. */
  id: v.string(),
  slips: validItemsOf(slip),
  /** Whom the teacher has said that a child is: `child <id on her device>`, or `name <typed name>`. */
  matches: validItemsOf(v.object({ of: v.string(), personId: v.string() })),
});

export type Slip = v.InferOutput<typeof slip>;
export type ClassSlips = v.InferOutput<typeof schema>;

export const keyOfRow = ({ personId, number }: Slip): string => `${personId} ${number}`;

/** How the work of a class's pupils is known to be theirs. Only this says whose a slip is. */
export const slipsFormat: RecordFormat<ClassSlips> = {
  key: 'class-slips',
  migrations: [],
  lists: {
    slips: { keyOf: keyOfRow },
    matches: { keyOf: ({ of }) => of },
  },
  schema,
};

export const noSlips = (id: string): ClassSlips => ({ id, slips: [], matches: [] });

export const slipOf = ({ slips }: ClassSlips, id: string): Slip | undefined =>
  slips.find(({ personId, replacedAt }) => personId === id && replacedAt === null);
