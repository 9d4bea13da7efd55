import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import * as v from 'valibot';
import { boxIdOf, boxTokenSchema } from '@/protocol/boxes';
import { count, parseJson } from '@/protocol/schemas';
import type { Client } from '../access/clients';
import type { Limiter } from '../access/limiter';
import { refuse } from './refusal';

/** What every route under `/api` is given. */
export interface ApiEnv {
  Bindings: HttpBindings;
  Variables: { client: Client };
}

export async function bodyOf<T>(c: Context, schema: v.GenericSchema<unknown, T>): Promise<T> {
  return v.parse(schema, parseJson(await c.req.text()), { abortEarly: true });
}

/** The number of a message or a change, from a path or a query. */
export function seqIn(text = '0'): number {
  return v.parse(v.pipe(v.string(), v.digits(), v.transform(Number), count), text);
}

/** Counts the request against its client's allowance, and refuses it past that. */
export async function charge(c: Context<ApiEnv>, limiter: Limiter, cost?: number): Promise<void> {
  if (!(await limiter.take(c.var.client, cost))) refuse('too-many-requests');
}

/** The id of a box or a copy follows from its owner's token. */
export function idOfToken(c: Context): string | undefined {
  const token = c.req.header('authorization')?.replace(/^Bearer /i, '');
  return v.is(boxTokenSchema, token) ? boxIdOf(token) : undefined;
}

export function ownedId(c: Context): string {
  const id = idOfToken(c);
  return id && id === c.req.param('id') ? id : refuse('not-owner');
}
