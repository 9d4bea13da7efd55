import * as v from 'valibot';
import {
  changesPageSchema,
  changesReceiptSchema,
  COPY_REFUSALS,
  COPY_WAIT_MS,
  type ChangesPage,
  type ChangesReceipt,
  type CopyEnding,
  type SendChanges,
} from '@/protocol/copies';
import type { BoxOwner } from '@/shared/boxes/box-keys';
import { askServer, ServerRefusal, type ServerRequest } from '@/shared/browser/server';
import { Refusal } from '@/shared/files/refusal';

/** Long enough for a class's photos on a crowded school network. */
const PATIENCE_MS = COPY_WAIT_MS + 40_000;

/** Rejects only with a Refusal. A proxy's reply is `no-answer`. */
async function ask<T>(
  schema: v.GenericSchema<unknown, T>,
  { id, token }: BoxOwner,
  path: string,
  request: ServerRequest,
): Promise<T> {
  try {
    const patiently = { ...request, token, patienceMs: PATIENCE_MS };
    return await askServer(schema, `copies/${id}${path}`, patiently);
  } catch (error) {
    const reason = error instanceof ServerRefusal && error.message;
    throw new Refusal(COPY_REFUSALS.find((known) => known === reason) ?? 'no-answer');
  }
}

export async function openCopy(owner: BoxOwner, reopen = false): Promise<void> {
  await ask(v.null(), owner, '', { method: 'PUT', body: { reopen } });
}

export async function closeCopy(owner: BoxOwner, ending: CopyEnding): Promise<void> {
  await ask(v.null(), owner, `?ending=${ending}`, { method: 'DELETE' });
}

/** With a signal it waits for a change, until the server gives up or the signal is aborted. */
export function fetchChanges(
  owner: BoxOwner,
  { fetchedTo, sentTo }: { fetchedTo: number; sentTo: number },
  signal?: AbortSignal,
): Promise<ChangesPage> {
  const query = `after=${fetchedTo}&sent=${sentTo}${signal ? '&wait' : ''}`;
  return ask(changesPageSchema, owner, `/changes?${query}`, { signal });
}

export function sendChanges(owner: BoxOwner, body: SendChanges): Promise<ChangesReceipt> {
  return ask(changesReceiptSchema, owner, '/changes', { body });
}
