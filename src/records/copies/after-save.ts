import { askToKeepData } from '@/shared/storage/persistence';
import { changeKeySave, keyStore } from './key-store';

/**
 * Called once a press of Save has been stored. Only after a press may a page download a file, or
 * ask to write to one. A class or homework `needsKey`, where a child's own pack does not.
 */
export function noteSave({ needsKey = false } = {}): void {
  askToKeepData();
  const { step, place } = keyStore.latest();
  if (needsKey && step === 'to-come') changeKeySave({ step: 'open' });
  if (place) void import('./keeper').then(({ copyAfterSave }) => copyAfterSave());
}
