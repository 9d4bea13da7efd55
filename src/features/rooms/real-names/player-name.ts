import * as v from 'valibot';
import { MAX_NAME_LENGTH } from '@/engine/letters';
import { textUpTo } from '@/engine/schemas';
import { senderOf } from '@/records/pupils/pupils';
import { senderSchema, type Pupil } from '@/records/pupils/pupils-save';
import { sealMessage } from '@/shared/boxes/sealing';
import type { SaveFormat } from '@/shared/storage/save-format';

const schema = v.object({ name: textUpTo(4 * MAX_NAME_LENGTH), sender: v.optional(senderSchema) });

/** Who is behind a nickname. It travels only sealed to the host. */
export const playerNameFormat: SaveFormat<v.InferOutput<typeof schema>> = {
  key: 'player-name',
  migrations: [],
  schema,
};

/** Any usual name, with a few slips, comes to one block. */
const BLOCK_BYTES = 256;

export function sealName(who: Pupil | string, publicKey: string): string {
  const state =
    typeof who === 'string' ? { name: who } : { name: who.name, sender: senderOf(who, publicKey) };
  return sealMessage(playerNameFormat, state, publicKey, BLOCK_BYTES);
}
