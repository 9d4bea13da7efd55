import { createHmac, timingSafeEqual } from 'node:crypto';
import { Hono } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { parse } from 'hono/utils/cookie';
import * as v from 'valibot';
import { parseJson } from '@/protocol/schemas';
import { PASS_SECONDS, SIGNED_OUT_COOKIE, signInSchema } from '@/protocol/server-api';
import { refuse, type ApiEnv } from '../http/refusal';
import { log } from '../log';
import type { Limiter } from './limiter';

const COOKIE = 'neon-recess-staff';

/** Each is signed apart, so that a pass cannot be traded for a newer one. */
type Purpose = 'pass' | 'link';

/**
 * Who may host, set homework and remove scores. The right passcode earns a signed pass in a cookie,
 * so every process accepts it, and changing the passcode cancels them all.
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
    const { [COOKIE]: pass = '', [SIGNED_OUT_COOKIE]: signedOut } = parse(cookies);
    return this.hasPasscode && !signedOut && this.isValid('pass', pass);
  }

  /** Signs in for the next 12 hours. A browser's history keeps a link, so the passcode is not in it. */
  linkKey(): string {
    return this.issue('link');
  }

  /** For what anyone may do where there is no passcode. */
  admits(cookies?: string): boolean {
    return !this.hasPasscode || this.knows(cookies);
  }

  /** The routes of `/api/staff`. */
  routes(tries: Limiter): Hono<ApiEnv> {
    return new Hono<ApiEnv>()
      .get('/', (c) => c.json({ signedIn: this.knows(c.req.header('cookie')) }))
      .post('/', async (c) => {
        if (this.passcode === undefined) return refuse('not-found');
        const given = v.parse(signInSchema, parseJson(await c.req.text()));
        if ('linkKey' in given) {
          // It cannot be guessed, so it works even while wrong passcodes have used up the tries.
          if (!this.isValid('link', given.linkKey)) refuse('wrong-passcode');
        } else {
          // Taken first and given back, or tries sent all at once would all be heard.
          if (!(await tries.take(c.var.client))) refuse('too-many-requests');
          if (!this.same(given.passcode.trim(), this.passcode)) {
            log.warn('A wrong staff passcode was tried');
            refuse('wrong-passcode');
          }
          await tries.giveBack(c.var.client);
        }
        setCookie(c, COOKIE, this.issue('pass'), {
          httpOnly: true,
          sameSite: 'Strict',
          secure: c.req.header('x-forwarded-proto') === 'https',
          maxAge: PASS_SECONDS,
        });
        if (getCookie(c, SIGNED_OUT_COOKIE)) deleteCookie(c, SIGNED_OUT_COOKIE);
        return c.body(null, 204);
      })
      .delete('/', (c) => {
        deleteCookie(c, COOKIE);
        deleteCookie(c, SIGNED_OUT_COOKIE);
        return c.body(null, 204);
      });
  }

  private issue(purpose: Purpose, until = String(this.now() + PASS_SECONDS * 1000)): string {
    return `${until}.${this.sign(`${purpose} ${until}`)}`;
  }

  private isValid(purpose: Purpose, given: string): boolean {
    const [until = ''] = given.split('.');
    return Number(until) > this.now() && this.same(given, this.issue(purpose, until));
  }

  private sign(text: string): string {
    return createHmac('sha256', `${this.secret} ${this.passcode}`).update(text).digest('base64url');
  }

  /** Takes as long however much of a guess is right. */
  private same(given: string, expected: string): boolean {
    return timingSafeEqual(Buffer.from(this.sign(given)), Buffer.from(this.sign(expected)));
  }
}
