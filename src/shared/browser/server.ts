import * as v from 'valibot';
import { SENDER, SERVER_META } from '@/protocol/server-api';
import { abortAfter } from './abort-after';
import { THIS_TAB } from './chance';
import { config } from './config';

/** The server marks the pages that it serves, so a static site never has to ask. */
export const hasServer =
  typeof document !== 'undefined' && document.querySelector(`meta[name=${SERVER_META}]`) !== null;

const PATIENCE_MS = 8000;

/** Its message is the server's reason. Any other error means that the server was not reached. */
export class ServerRefusal extends Error {}

export interface ServerRequest {
  /** POST if there is a body, and otherwise GET. */
  method?: 'GET' | 'POST' | 'PUT' | 'DELETE';
  body?: object;
  /** Of a box's owner. */
  token?: string;
  patienceMs?: number;
  signal?: AbortSignal;
  /** If it fails, the service worker keeps it and sends it again, even with the page closed. */
  fromOutbox?: boolean;
}

/** The one way to call the server's API. Null stands for an empty reply. */
export async function askServer<T>(
  schema: v.GenericSchema<unknown, T>,
  path: string,
  {
    body,
    method = body ? 'POST' : 'GET',
    token,
    patienceMs = PATIENCE_MS,
    signal,
    fromOutbox,
  }: ServerRequest = {},
): Promise<T> {
  const response = await fetch(`${config.base}api/${path}`, {
    method,
    headers: {
      [SENDER]: THIS_TAB,
      ...(body && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
      ...(fromOutbox && { 'neon-recess-outbox': '1' }),
    },
    body: body && JSON.stringify(body),
    signal: abortAfter(patienceMs, signal),
  });
  const json: unknown = response.status === 204 ? null : await response.json();
  if (!response.ok) throw new ServerRefusal(v.parse(v.object({ reason: v.string() }), json).reason);
  return v.parse(schema, json);
}
