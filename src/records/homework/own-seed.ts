import { keysOf, seedOf } from '@/shared/boxes/box-keys';
import { allSecrets } from '@/shared/boxes/secrets';
import type { Assignment } from './homework-record';

/** With no server, the pupils' link is what recovers homework: this is its seed, if it was set here. */
export function ownSeedFor({ label, publicKey }: Assignment): string | undefined {
  return allSecrets()
    .map((secret) => seedOf(secret, label))
    .find((seed) => keysOf(seed).publicKey === publicKey);
}
