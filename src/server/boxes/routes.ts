import { Hono } from 'hono';
import * as v from 'valibot';
import {
  boxCodeSchema,
  boxIdSchema,
  boxRequestSchema,
  holdsPicture,
  messageRequestSchema,
  type Box,
  type BoxReceipt,
} from '@/protocol/boxes';
import type { Client } from '../access/clients';
import { tryCode } from '../access/limiter';
import { refuse } from '../http/refusal';
import { bodyOf, charge, idOfToken, ownedId, seqIn, type ApiEnv } from '../http/requests';
import type { Services } from '../services';
import type { BoxTable } from './box-table';

const DAY = 24 * 3_600_000;

/** The routes under `/api/boxes`. */
export function boxRoutes(boxes: BoxTable, services: Services): Hono<ApiEnv> {
  const { limits, limiters, staff, now } = services;
  const isOpen = (box: Box): boolean => box.expiresAt > now();
  const kept = async (id: string): Promise<Box> =>
    (v.is(boxIdSchema, id) ? await boxes.find(id, now()) : null) ?? refuse('no-such-box');

  async function byCode(typed: string, client: Client): Promise<Box> {
    const code = v.safeParse(boxCodeSchema, typed);
    const box = await tryCode(limiters, client, async () =>
      code.success ? boxes.find(code.output, now()) : undefined,
    );
    return typeof box === 'object' ? box : refuse(box ?? 'no-such-box');
  }

  /** Charges only for what `write` does store, so that no refusal costs the sender's school anything. */
  async function storing<T>(
    client: Client,
    id: string,
    bytes: number,
    write: () => Promise<T>,
  ): Promise<T> {
    // Where only staff make boxes, the limits of those already bound what anyone can store.
    if (staff.hasPasscode) return write();
    if (!(await limiters.boxedBytes.has(client, bytes))) refuse('too-many-requests');
    const written = await write();
    if (await limiters.chargedBytes.take({ address: id }, bytes))
      await limiters.boxedBytes.take(client, bytes);
    return written;
  }

  return new Hono<ApiEnv>()
    .put('/:id', async (c) => {
      const id = ownedId(c);
      const { kind, content } = await bodyOf(c, boxRequestSchema);
      if (content.length > limits.box[kind].contentLength) refuse('too-large');
      const before = await boxes.find(id, now());
      if (before && before.kind !== kind) refuse('bad-request');
      if (!before && !staff.admits(c.req.header('cookie'))) refuse('staff-only');
      const expiresAt = Math.ceil((now() + limits.box[kind].lifeMs) / DAY) * DAY;
      const put = (): Promise<Box> => boxes.put({ id, kind, content, expiresAt }, now());
      const change = async (): Promise<Box> => {
        const used = await boxes.usage(holdsPicture(kind));
        const newOnes = holdsPicture(kind) ? limiters.newPictures : limiters.newBoxes;
        const tooMany = !before && used.boxes >= limits.boxes;
        if (tooMany || used.bytes + content.length > limits.storeBytes) refuse('store-full');
        // Staff are trusted with as many as a large school needs on its first day.
        if (!before && !staff.hasPasscode) await charge(c, newOnes);
        return put();
      };
      const { code } = await (content === before?.content
        ? put()
        : storing(c.var.client, id, content.length, change));
      return c.json<BoxReceipt>({ code, expiresAt });
    })
    .get('/:key', async (c) => {
      const key = c.req.param('key');
      const box = await (v.is(boxIdSchema, key) ? kept(key) : byCode(key, c.var.client));
      return isOpen(box) || idOfToken(c) === box.id ? c.json(box) : refuse('no-such-box');
    })
    .delete('/:id', async (c) => {
      await boxes.remove(ownedId(c));
      return c.body(null, 204);
    })
    .post('/:id/messages', async (c) => {
      const { client } = c.var;
      const { sealed } = await bodyOf(c, messageRequestSchema);
      const box = await kept(c.req.param('id'));
      const allowed = limits.box[box.kind];
      if (sealed.length > allowed.messageLength) refuse('too-large');
      // What it has is acknowledged even when it is full or closed: the first reply may have been lost.
      const earlier = await boxes.numberOf(box.id, sealed);
      if (earlier) return c.json({ seq: earlier });
      if (!isOpen(box)) refuse('no-such-box');
      if ((await boxes.usage()).bytes + sealed.length > limits.storeBytes) refuse('store-full');
      const seq = await storing(client, box.id, sealed.length, async () => {
        const added = await boxes.add(box.id, { sealed, sender: client.sender }, allowed, now());
        if (typeof added === 'number') return added;
        return refuse(added === 'share-full' ? 'too-many-requests' : added);
      });
      return c.json({ seq });
    })
    .get('/:id/messages', async (c) => {
      const { id } = await kept(ownedId(c));
      return c.json(await boxes.page(id, seqIn(c.req.query('after'))));
    })
    .delete('/:id/messages/:seq', async (c) => {
      await boxes.removeMessage(ownedId(c), seqIn(c.req.param('seq')));
      return c.body(null, 204);
    });
}
