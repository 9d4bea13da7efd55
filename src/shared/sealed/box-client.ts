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
} from '../../protocol/boxes';
import { parseJson } from '../../protocol/schemas';
import { SENDER } from '../../protocol/server-api';
import { abortAfter } from '../browser/abort-after';
import { THIS_TAB } from '../browser/chance';
import { config } from '../browser/config';
import { Refusal } from '../files/refusal';
import type { BoxOwner } from './box-keys';

/** Long enough for a photo on a crowded school network. */
const PATIENCE_MS = 30_000;

const refusal = v.object({ reason: v.picklist(BOX_REFUSALS) });

/** Rejects only with a Refusal. A reply that is not the server's, as a proxy's, is `no-answer`. */
async function ask<T>(
  schema: v.GenericSchema<unknown, T>,
  method: string,
  path: string,
  { token, body }: { token?: string; body?: object } = {},
): Promise<T> {
  try {
    const response = await fetch(`${config.base}api/boxes/${path}`, {
      method,
      headers: {
        [SENDER]: THIS_TAB,
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body && { 'content-type': 'application/json' }),
      },
      body: body && JSON.stringify(body),
      signal: abortAfter(PATIENCE_MS),
    });
    const json = response.status === 204 ? null : parseJson(await response.text());
    if (!response.ok) throw new Refusal(v.parse(refusal, json).reason);
    return v.parse(schema, json);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('no-answer');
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
export async function postMessage(boxId: string, sealed: string): Promise<void> {
  await ask(messageReceiptSchema, 'POST', `${boxId}/messages`, { body: { sealed } });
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
