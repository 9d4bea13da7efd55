import * as v from 'valibot';
import { SENDER, SERVER_META } from '../../protocol/server-api';
import { abortAfter } from './abort-after';
import { THIS_TAB } from './chance';
import { config } from './config';

/** The server marks the pages that it serves, so a static site never has to ask. */
export const hasServer =
  typeof document !== 'undefined' && document.querySelector(`meta[name=${SERVER_META}]`) !== null;

const PATIENCE_MS = 8000;

/** The server's refusal of a request. Any other error means that it was not reached. */
export class ServerRefusal extends Error {}

/** Null stands for an empty reply. */
export async function askServer<T>(
  schema: v.GenericSchema<unknown, T>,
  path: string,
  body?: object,
  method = body ? 'POST' : 'GET',
): Promise<T> {
  const response = await fetch(`${config.base}api/${path}`, {
    method,
    headers: { [SENDER]: THIS_TAB, ...(body && { 'content-type': 'application/json' }) },
    body: body && JSON.stringify(body),
    signal: abortAfter(PATIENCE_MS),
  });
  const json: unknown = response.status === 204 ? null : await response.json();
  if (!response.ok) throw new ServerRefusal(v.parse(v.object({ reason: v.string() }), json).reason);
  return v.parse(schema, json);
}
