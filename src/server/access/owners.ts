import type { Context } from 'hono';
import * as v from 'valibot';
import { boxIdOf, boxTokenSchema } from '@/protocol/boxes';
import { count } from '@/protocol/schemas';
import { refuse } from '../http/refusal';

/** What the routes of boxes and of copies share. The id of either follows from its owner's token. */

export const seqSchema = v.pipe(v.string(), v.digits(), v.transform(Number), count);

export function idOfToken(c: Context): string | undefined {
  const token = c.req.header('authorization')?.replace(/^Bearer /i, '');
  return v.is(boxTokenSchema, token) ? boxIdOf(token) : undefined;
}

export function ownedId(c: Context): string {
  const id = idOfToken(c);
  return id && id === c.req.param('id') ? id : refuse('not-owner');
}
