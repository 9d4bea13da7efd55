import { createHmac, timingSafeEqual } from 'node:crypto';
import * as v from 'valibot';
import type { RankedChoice, Ticket } from '@/engine/ranked/ticket';
import { choiceSchema } from '@/protocol/ranked-api';
import { count, parseJson } from '@/protocol/schemas';
import { randomSecret, randomSeed } from '../chance';

const contentsSchema = v.object({
  serial: v.string(),
  choice: choiceSchema,
  seed: count,
  issuedAt: count,
});
export type TicketContents = v.InferOutput<typeof contentsSchema>;

/** A ticket's id is its own contents, signed. So a game that is never submitted costs no storage. */
export function issueTicket(choice: RankedChoice, secret: string, now: number): Ticket {
  const contents: TicketContents = {
    serial: randomSecret(),
    choice,
    seed: randomSeed(),
    issuedAt: now,
  };
  const id = signed(Buffer.from(JSON.stringify(contents)).toString('base64url'), secret);
  return { ...choice, id, seed: contents.seed };
}

/** Null unless this server issued the ticket. */
export function readTicket(id: string, secret: string): TicketContents | null {
  const [text = ''] = id.split('.', 1);
  const given = Buffer.from(id);
  const expected = Buffer.from(signed(text, secret));
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) return null;
  const contents = v.safeParse(
    contentsSchema,
    parseJson(Buffer.from(text, 'base64url').toString()),
  );
  return contents.success ? contents.output : null;
}

function signed(text: string, secret: string): string {
  return `${text}.${createHmac('sha256', secret).update(text).digest('base64url')}`;
}
