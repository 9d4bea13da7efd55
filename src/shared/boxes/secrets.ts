import { bytesToHex } from '@noble/hashes/utils.js';
import { savedStore } from '@/shared/storage/saved-store';
import { secretsFormat } from './secrets-save';

const store = savedStore(secretsFormat);

export const allSecrets = (): string[] => store.latest().secrets;

export function useSecrets(): string[] {
  return store.use(({ secrets }) => secrets);
}

export const newSecret = (): string => bytesToHex(crypto.getRandomValues(new Uint8Array(32)));

/** New boxes derive from the first of these. Throws if they cannot be saved, as nothing sealed to it could then be read. */
export function putFirst(secrets: string[]): void {
  if (!store.commit((kept) => secretsFormat.merge({ secrets }, kept)))
    throw new Error('The secret was not saved');
}

/** Made on first use. */
export function teacherSecret(): string {
  const [secret = newSecret()] = allSecrets();
  putFirst([secret]);
  return secret;
}
