import { Hono } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { parse } from 'hono/utils/cookie';
import { PASS_SECONDS, SIGNED_OUT_COOKIE, signInSchema } from '@/protocol/server-api';
import { refuse } from '../http/refusal';
import { bodyOf, charge, type ApiEnv } from '../http/requests';
import { log } from '../log';
import { isSame, signatureOf } from '../signing';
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
    public passcode: string | undefined,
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
        const given = await bodyOf(c, signInSchema);
        if ('linkKey' in given) {
          // It cannot be guessed, so it works even while wrong passcodes have used up the tries.
          if (!this.isValid('link', given.linkKey)) refuse('wrong-passcode');
        } else {
          // Taken first and given back, or tries sent all at once would all be heard.
          await charge(c, tries);
          if (!isSame(given.passcode.trim(), this.passcode)) {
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
    const signature = signatureOf(`${purpose} ${until}`, `${this.secret} ${this.passcode}`);
    return `${until}.${signature}`;
  }

  private isValid(purpose: Purpose, given: string): boolean {
    const [until = ''] = given.split('.');
    return Number(until) > this.now() && isSame(given, this.issue(purpose, until));
  }
}
