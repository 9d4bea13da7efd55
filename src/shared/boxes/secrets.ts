import { bytesToHex } from '@noble/hashes/utils.js';
import { askToKeepData } from '@/shared/storage/persistence';
import { savedStore } from '@/shared/storage/saved-store';
import { secretsFormat } from './secrets-save';

const store = savedStore(secretsFormat);

export const allSecrets = (): string[] => store.latest().secrets;

export function useSecrets(): string[] {
  return store.use(({ secrets }) => secrets);
}

/** Made on first use. Throws if it cannot be saved, as nothing sealed to it could then be read. */
export function teacherSecret(): string {
  const [kept] = allSecrets();
  if (kept) return kept;
  const secret = bytesToHex(crypto.getRandomValues(new Uint8Array(32)));
  if (!store.commit(() => ({ secrets: [secret] }))) throw new Error('The secret was not saved');
  askToKeepData();
  return secret;
}
