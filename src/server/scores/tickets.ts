import * as v from 'valibot';
import type { RankedChoice, Ticket } from '@/engine/ranked/ticket';
import { choiceSchema } from '@/protocol/ranked-api';
import { count, readJson } from '@/protocol/schemas';
import { randomSecret, randomSeed } from '../chance';
import { isSame, signatureOf } from '../signing';

const contentsSchema = v.object({
  serial: v.string(),
  choice: choiceSchema,
  seed: count,
  issuedAt: count,
});
type TicketContents = v.InferOutput<typeof contentsSchema>;

/** A ticket's id is its own contents, signed. So a game that is never submitted costs no storage. */
export function issueTicket(choice: RankedChoice, secret: string, now: number): Ticket {
  const seed = randomSeed();
  const contents: TicketContents = { serial: randomSecret(), choice, seed, issuedAt: now };
  const id = signed(Buffer.from(JSON.stringify(contents)).toString('base64url'), secret);
  return { ...choice, id, seed };
}

/** Null unless this server issued the ticket. */
export function readTicket(id: string, secret: string): TicketContents | null {
  const [text = ''] = id.split('.', 1);
  if (!isSame(id, signed(text, secret))) return null;
  return readJson(contentsSchema, Buffer.from(text, 'base64url').toString());
}

function signed(text: string, secret: string): string {
  return `${text}.${signatureOf(text, secret)}`;
}
