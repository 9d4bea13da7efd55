import * as v from 'valibot';
import {
  BOX_REFUSALS,
  boxReceiptSchema,
  boxSchema,
  messagePageSchema,
  messageReceiptSchema,
  type Box,
  type BoxMessage,
  type BoxReceipt,
  type BoxRequest,
} from '@/protocol/boxes';
import { askServer, ServerRefusal, type ServerRequest } from '@/shared/browser/server';
import { Refusal } from '@/shared/files/refusal';
import type { BoxOwner } from './box-keys';

/** Long enough for a photo on a crowded school network. */
const TIMEOUT_MS = 30_000;

/** Rejects only with a Refusal, which a screen can explain. A proxy's reply is `no-answer`. */
async function ask<T>(
  schema: v.GenericSchema<unknown, T>,
  method: ServerRequest['method'],
  path: string,
  request: ServerRequest = {},
): Promise<T> {
  try {
    return await askServer(schema, `boxes/${path}`, {
      ...request,
      method,
      patienceMs: TIMEOUT_MS,
    });
  } catch (error) {
    const reason = error instanceof ServerRefusal && error.message;
    throw new Refusal(BOX_REFUSALS.find((known) => known === reason) ?? 'no-answer');
  }
}

export const isBoxGone = (error: unknown): boolean =>
  error instanceof Refusal && error.reason === 'no-such-box';

export function unlessGone(error: unknown): void {
  if (!isBoxGone(error)) throw error;
}

/** Makes the box, or renews it. */
export function putBox({ id, token }: BoxOwner, body: BoxRequest): Promise<BoxReceipt> {
  return ask(boxReceiptSchema, 'PUT', id, { token, body });
}

/** A box that has closed is given only for its owner's token. */
export function getBox(idOrCode: string, token?: string): Promise<Box> {
  return ask(boxSchema, 'GET', encodeURIComponent(idOrCode), { token });
}

/** Resolves only once the message is on the server's disk. The same one twice counts once. */
export async function postMessage(
  boxId: string,
  sealed: string,
  options?: Pick<ServerRequest, 'fromOutbox'>,
): Promise<void> {
  await ask(messageReceiptSchema, 'POST', `${boxId}/messages`, { ...options, body: { sealed } });
}

/** Every message after the one numbered `after`, oldest first. */
export async function messagesIn(owner: BoxOwner, after = 0): Promise<BoxMessage[]> {
  const path = `${owner.id}/messages?after=${after}`;
  const { messages, more } = await ask(messagePageSchema, 'GET', path, { token: owner.token });
  const last = messages.at(-1);
  return more && last ? [...messages, ...(await messagesIn(owner, last.seq))] : messages;
}

export async function deleteMessage({ id, token }: BoxOwner, seq: number): Promise<void> {
  await ask(v.null(), 'DELETE', `${id}/messages/${seq}`, { token }).catch(unlessGone);
}

export async function deleteBox({ id, token }: BoxOwner): Promise<void> {
  await ask(v.null(), 'DELETE', id, { token }).catch(unlessGone);
}
