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
import { parseJson } from '@/protocol/schemas';
import type { Client } from '../access/clients';
import type { Limiters } from '../access/limiter';
import type { Limits } from '../access/limits';
import { idOfToken, ownedId, seqSchema } from '../access/owners';
import type { Staff } from '../access/staff';
import { refuse, type ApiEnv } from '../http/refusal';
import type { BoxTable } from './box-table';

const DAY = 24 * 3_600_000;

interface Parts {
  boxes: BoxTable;
  limits: Limits;
  limiters: Limiters;
  staff: Staff;
  now: () => number;
}

/** The routes under `/api/boxes`. */
export function boxRoutes({ boxes, limits, limiters, staff, now }: Parts): Hono<ApiEnv> {
  const isOpen = (box: Box): boolean => box.expiresAt > now();
  const kept = async (id: string): Promise<Box> =>
    (v.is(boxIdSchema, id) ? await boxes.find(id, now()) : null) ?? refuse('no-such-box');

  async function byCode(typed: string, client: Client): Promise<Box> {
    // Checked before the code is, or a right guess would still show through the limit.
    if (!(await limiters.wrongCodes.has(client))) refuse('too-many-requests');
    const code = v.safeParse(boxCodeSchema, typed);
    const box = code.success && (await boxes.find(code.output, now()));
    if (box) return box;
    await limiters.wrongCodes.take(client);
    return refuse('no-such-box');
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
      const { client } = c.var;
      const { kind, content } = v.parse(boxRequestSchema, parseJson(await c.req.text()));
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
        if (!before && !(await newOnes.take(client))) refuse('too-many-requests');
        return put();
      };
      const { code } = await (content === before?.content
        ? put()
        : storing(client, id, content.length, change));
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
      const { sealed } = v.parse(messageRequestSchema, parseJson(await c.req.text()));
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
      return c.json(await boxes.page(id, v.parse(seqSchema, c.req.query('after') ?? '0')));
    })
    .delete('/:id/messages/:seq', async (c) => {
      await boxes.removeMessage(ownedId(c), v.parse(seqSchema, c.req.param('seq')));
      return c.body(null, 204);
    });
}
