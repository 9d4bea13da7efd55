import { setTimeout } from 'node:timers/promises';
import { Hono } from 'hono';
import * as v from 'valibot';
import {
  COPY_ENDINGS,
  COPY_WAIT_MS,
  MAX_CHANGE_LENGTH,
  openCopySchema,
  sendChangesSchema,
} from '@/protocol/copies';
import { refuse } from '../http/refusal';
import { bodyOf, charge, ownedId, seqIn, type ApiEnv } from '../http/requests';
import type { Services } from '../services';
import { sizeOf, type CopyTable } from './copy-table';

/** A waiting request looks in the database, since the change may come through another process. */
const LOOK_EVERY_MS = 400;

/** The routes under `/api/copies`. */
export function copyRoutes(copies: CopyTable, services: Services): Hono<ApiEnv> {
  const { limits, limiters, staff, stopping } = services;

  async function openOne(id: string): Promise<{ last_seq: number; bytes: number }> {
    const copy = (await copies.find(id)) ?? refuse('no-such-copy');
    return copy.state === 'open' ? copy : refuse(copy.state);
  }

  return new Hono<ApiEnv>()
    .put('/:id', async (c) => {
      const id = ownedId(c);
      const { reopen } = await bodyOf(c, openCopySchema);
      const state = (await copies.find(id))?.state;
      if (state === 'key-changed' || (state === 'copy-deleted' && !reopen)) refuse(state);
      if (!state) {
        if (!staff.admits(c.req.header('cookie'))) refuse('staff-only');
        if ((await copies.usage()).copies >= limits.copies) refuse('store-full');
        await charge(c, limiters.newCopies);
      }
      await copies.open(id);
      return c.body(null, 204);
    })
    .delete('/:id', async (c) => {
      await copies.close(ownedId(c), v.parse(v.picklist(COPY_ENDINGS), c.req.query('ending')));
      return c.body(null, 204);
    })
    .get('/:id/changes', async (c) => {
      const id = ownedId(c);
      const [after, sent] = [seqIn(c.req.query('after')), seqIn(c.req.query('sent'))];
      let copy = await openOne(id);
      if (!(await copies.knows(id, after)) || (sent > after && !(await copies.knows(id, sent))))
        refuse('unknown-seq');
      const until = Date.now() + (c.req.query('wait') === undefined ? 0 : COPY_WAIT_MS);
      while (copy.last_seq <= after && Date.now() < until && !c.req.raw.signal.aborted) {
        await setTimeout(LOOK_EVERY_MS, null, { signal: stopping }).catch(() =>
          refuse('server-error'),
        );
        copy = await openOne(id);
      }
      return c.json(await copies.page(id, after));
    })
    .post('/:id/changes', async (c) => {
      const id = ownedId(c);
      const { bytes } = await openOne(id);
      const sent = await bodyOf(c, sendChangesSchema);
      if (sent.changes.some(({ sealed }) => sealed.length > MAX_CHANGE_LENGTH)) refuse('too-large');
      if (!(await copies.knows(id, sent.after))) refuse('unknown-seq');
      // A full copy must still be able to shrink, so what replaces may go a little past the limit.
      const slack = sent.changes.every(({ replaces }) => replaces) ? MAX_CHANGE_LENGTH : 0;
      if (bytes + sizeOf(sent) > limits.copyBytes + slack) refuse('copy-full');
      if ((await copies.usage()).bytes + sizeOf(sent) > limits.copyStoreBytes + slack)
        refuse('store-full');
      return c.json((await copies.add(id, sent)) ?? refuse('copy-deleted'));
    });
}
