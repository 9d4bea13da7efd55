import type { Sealing } from '@/engine/room/setup';
import { keysOf, seedOf, type BoxKeys } from '@/shared/boxes/box-keys';
import { allSecrets, teacherSecret } from '@/shared/boxes/secrets';
import { newId } from '@/shared/browser/chance';

const keysFor = (secret: string, label: string): BoxKeys => keysOf(seedOf(secret, `room ${label}`));

/** Each room has its own. There is none where her secret cannot be saved, and the room goes on without. */
export function newSealing(): Sealing | undefined {
  const label = newId();
  try {
    return { label, publicKey: keysFor(teacherSecret(), label).publicKey };
  } catch {
    return undefined;
  }
}

/** Always keys of her own, whatever key the server says that the room has. */
export function keysOfRoom({ label, publicKey }: Sealing): BoxKeys | undefined {
  const all = allSecrets().map((secret) => keysFor(secret, label));
  return all.find((keys) => keys.publicKey === publicKey) ?? all[0];
}
