import { Hono, type Context } from 'hono';
import * as v from 'valibot';
import {
  boxCodeSchema,
  boxIdOf,
  boxIdSchema,
  boxRequestSchema,
  boxTokenSchema,
  MAX_BOX_CONTENT,
  messageRequestSchema,
  type Box,
  type BoxReceipt,
} from '../../protocol/boxes';
import { count, parseJson } from '../../protocol/schemas';
import type { Limiters } from '../limiter';
import type { Limits } from '../limits';
import { refuse, type ApiEnv } from '../refusal';
import type { Staff } from '../staff';
import type { BoxTable } from './box-table';

const DAY = 24 * 3_600_000;

const seqSchema = v.pipe(v.string(), v.digits(), v.transform(Number), count);
/** Its length is checked apart, to be refused by name. */
const putSchema = v.object({ ...boxRequestSchema.entries, content: v.string() });

interface Parts {
  boxes: BoxTable;
  limits: Limits;
  limiters: Limiters;
  staff: Staff;
  now: () => number;
}

/** The routes under `/api/boxes`. */
export function boxRoutes({ boxes, limits, limiters, staff, now }: Parts): Hono<ApiEnv> {
  const existing = async (id: string): Promise<Box> =>
    (v.is(boxIdSchema, id) ? await boxes.find(id, now()) : null) ?? refuse('no-such-box');

  async function byCode(typed: string, address: string): Promise<Box> {
    // Checked before the code is, or a right guess would still show through the limit.
    if (!(await limiters.wrongCodes.has(address))) refuse('too-many-requests');
    const code = v.safeParse(boxCodeSchema, typed);
    const box = code.success && (await boxes.find(code.output, now()));
    if (box) return box;
    await limiters.wrongCodes.take(address);
    return refuse('no-such-box');
  }

  async function charge(address: string, bytes: number): Promise<void> {
    if (!(await limiters.boxedBytes.take(address, bytes))) refuse('too-many-requests');
  }

  return new Hono<ApiEnv>()
    .put('/:id', async (c) => {
      const id = ownedId(c);
      const { kind, content } = v.parse(putSchema, parseJson(await c.req.text()));
      if (content.length > MAX_BOX_CONTENT) refuse('too-large');
      const before = await boxes.find(id, now());
      if (before && before.kind !== kind) refuse('bad-request');
      if (!before && !staff.admits(c.req.header('cookie'))) refuse('staff-only');
      if (!before && !(await limiters.newBoxes.take(c.var.address))) refuse('too-many-requests');
      if (content !== before?.content) {
        await charge(c.var.address, content.length);
        const used = await boxes.usage();
        const tooMany = !before && used.boxes >= limits.boxes;
        if (tooMany || used.bytes + content.length > limits.storeBytes) refuse('store-full');
      }
      const expiresAt = Math.ceil((now() + limits.box[kind].lifeMs) / DAY) * DAY;
      const { code } = await boxes.put({ id, kind, content, expiresAt }, now());
      return c.json<BoxReceipt>({ code, expiresAt });
    })
    .get('/:key', async (c) => {
      const key = c.req.param('key');
      return c.json(await (v.is(boxIdSchema, key) ? existing(key) : byCode(key, c.var.address)));
    })
    .delete('/:id', async (c) => {
      await boxes.remove(ownedId(c));
      return c.body(null, 204);
    })
    .post('/:id/messages', async (c) => {
      const { sealed } = v.parse(messageRequestSchema, parseJson(await c.req.text()));
      const { id, kind } = await existing(c.req.param('id'));
      if (sealed.length > limits.box[kind].messageLength) refuse('too-large');
      await charge(c.var.address, sealed.length);
      const fits = (await boxes.usage()).bytes + sealed.length <= limits.storeBytes;
      // A full store still acknowledges what it has: the first reply may have been lost.
      const seq = fits
        ? ((await boxes.add(id, sealed, limits.box[kind], now())) ?? refuse('box-full'))
        : ((await boxes.numberOf(id, sealed)) ?? refuse('store-full'));
      return c.json({ seq });
    })
    .get('/:id/messages', async (c) => {
      const { id } = await existing(ownedId(c));
      return c.json(await boxes.page(id, v.parse(seqSchema, c.req.query('after') ?? '0'), now()));
    })
    .delete('/:id/messages/:seq', async (c) => {
      await boxes.removeMessage(ownedId(c), v.parse(seqSchema, c.req.param('seq')));
      return c.body(null, 204);
    });
}

function ownedId(c: Context): string {
  const token = c.req.header('authorization')?.replace(/^Bearer /i, '');
  const id = v.is(boxTokenSchema, token) && boxIdOf(token);
  return id && id === c.req.param('id') ? id : refuse('not-owner');
}
