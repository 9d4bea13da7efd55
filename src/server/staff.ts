import { createHmac, timingSafeEqual } from 'node:crypto';
import { Hono } from 'hono';
import { setCookie } from 'hono/cookie';
import { parse } from 'hono/utils/cookie';
import * as v from 'valibot';
import { parseJson } from '../protocol/schemas';
import { signInSchema } from '../protocol/server-api';
import type { Limiter } from './limiter';
import { log } from './log';
import { refuse, type ApiEnv } from './refusal';

const COOKIE = 'neon-recess-staff';
/** A school day, since the computer by the projector is often anyone's. */
const PASS_SECONDS = 12 * 3600;

/**
 * Who may host, set homework and remove scores. The right passcode earns a signed pass in a cookie,
 * so every process honours it, and changing the passcode cancels them all.
 */
export class Staff {
  constructor(
    private readonly passcode: string | undefined,
    private readonly secret: string,
    private readonly now: () => number,
  ) {}

  get hasPasscode(): boolean {
    return this.passcode !== undefined;
  }

  /** Whether a request with these cookies has a pass. Nobody has where there is no passcode. */
  knows(cookies = ''): boolean {
    const [until = '', signature = ''] = parse(cookies, COOKIE)[COOKIE]?.split('.') ?? [];
    return this.hasPasscode && Number(until) > this.now() && this.same(signature, this.sign(until));
  }

  /** For what anyone may do where there is no passcode. */
  admits(cookies?: string): boolean {
    return !this.hasPasscode || this.knows(cookies);
  }

  /** `POST /api/staff`. */
  routes(tries: Limiter): Hono<ApiEnv> {
    return new Hono<ApiEnv>().post('/', async (c) => {
      if (this.passcode === undefined) return refuse('not-found');
      const { passcode } = v.parse(signInSchema, parseJson(await c.req.text()));
      // Taken first and given back, or tries sent all at once would all be heard.
      if (!(await tries.take(c.var.address))) refuse('too-many-requests');
      if (!this.same(passcode.trim(), this.passcode)) {
        log.warn('A wrong staff passcode was tried');
        refuse('wrong-passcode');
      }
      await tries.giveBack(c.var.address);
      const until = String(this.now() + PASS_SECONDS * 1000);
      setCookie(c, COOKIE, `${until}.${this.sign(until)}`, {
        httpOnly: true,
        sameSite: 'Strict',
        secure: c.req.header('x-forwarded-proto') === 'https',
        maxAge: PASS_SECONDS,
      });
      return c.body(null, 204);
    });
  }

  private sign(text: string): string {
    return createHmac('sha256', `${this.secret} ${this.passcode}`).update(text).digest('base64url');
  }

  /** Takes as long however much of a guess is right. */
  private same(given: string, expected: string): boolean {
    return timingSafeEqual(Buffer.from(this.sign(given)), Buffer.from(this.sign(expected)));
  }
}
