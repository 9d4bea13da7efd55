import type { Person } from '@/engine/people/people';
import { slipCodeFrom } from '@/engine/people/slip-code';
import { noteSave } from '@/records/copies/after-save';
import { changeRecords, readRecords } from '@/records/document/records';
import { derive } from '@/shared/boxes/box-keys';
import { teacherSecret } from '@/shared/boxes/secrets';
import { keyOfSlip } from './slip-key';
import { keyOfRow, noSlips, slipOf, slipsFormat, type Slip } from './slips-record';

/** It follows from her secret, so two of her devices that are apart print the same slip. */
async function newSlip(classId: string, personId: string, number: number): Promise<Slip> {
  const code = slipCodeFrom(derive(teacherSecret(), `slip ${classId} ${personId} ${number}`));
  return { personId, number, code, key: await keyOfSlip(code), replacedAt: null };
}

/** Makes a slip for each of these who has none. With `replacing`, the one that each has is void from now on. */
export async function makeSlips(
  classId: string,
  people: Person[],
  { replacing = false } = {},
): Promise<void> {
  const before =
    (await readRecords((records) => records.get(slipsFormat, classId))) ?? noSlips(classId);
  const made: Slip[] = [];
  for (const { id } of people.filter((one) => replacing || !slipOf(before, one.id)))
    made.push(
      await newSlip(classId, id, before.slips.filter(({ personId }) => personId === id).length),
    );
  if (made.length === 0) return;

  await changeRecords(async (document) => {
    const stored = (await document.get(slipsFormat, classId)) ?? before;
    // Another tab may have made the same meanwhile.
    const fresh = made.filter(
      (one) => !stored.slips.some((slip) => keyOfRow(slip) === keyOfRow(one)),
    );
    const slips = stored.slips.map((slip) =>
      fresh.some(({ personId }) => personId === slip.personId)
        ? { ...slip, replacedAt: slip.replacedAt ?? Date.now() }
        : slip,
    );
    await document.put(slipsFormat, { ...stored, slips: [...slips, ...fresh] });
  });
  noteSave();
}
