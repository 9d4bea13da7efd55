import * as v from 'valibot';
import { MAX_PLAYER_NAME } from '@/engine/ranking';
import { textUpTo } from '@/engine/schemas';

/** The name of the `meta` tag that the server adds to its pages. A static host has none. */
export const SERVER_META = 'neon-recess-server';

/**
 * The header, or for a socket the query parameter, in which a page may give a random name of its own.
 * Each name gets only a share of what its address is allowed, so that one cannot use up a school's.
 */
export const SENDER = 'neon-recess-sender';
export const senderSchema = v.pipe(v.string(), v.regex(/^[\w-]{8,64}$/));

/** The reasons for which anything at all may be refused. */
export const COMMON_REFUSALS = ['bad-request', 'too-many-requests', 'server-error'] as const;

/** The reply to `GET /api/info`. */
export const infoSchema = v.object({
  /** The address to give the class, with no slash at its end. Null if only this machine can join. */
  address: v.nullable(v.string()),
  /** Whether `GET /api/word` has WordsAPI behind it. */
  words: v.boolean(),
  /** Only if `address` is from `--public-url`, and so better than any that the page knows. */
  public: v.optional(v.literal(true)),
  /** Only if there is a staff passcode. */
  staff: v.optional(v.literal(true)),
});
export type ServerInfo = v.InferOutput<typeof infoSchema>;

/** The reply to `GET /api/word`, unless that is 204. */
export const wordEntrySchema = v.object({ word: v.string(), hints: v.array(v.string()) });

export const MAX_PASSCODE_LENGTH = 200;

/** The body of `POST /api/staff`. Its reply is 204, with the pass in a cookie. */
export const signInSchema = v.union([
  v.object({ passcode: v.string() }),
  v.object({ linkKey: v.string() }),
]);

/** The link that signs in is `/teacher`, with this and its key as the fragment. */
export const SIGN_IN_FRAGMENT = '#staff=';

/** The reply to `GET /api/staff`. */
export const staffStatusSchema = v.object({ signedIn: v.boolean() });

/** A school day, since the computer by the projector is often anyone's. */
export const PASS_SECONDS = 12 * 3600;

/** No script can delete the pass, so a page that cannot reach the server cancels it with this cookie. */
export const SIGNED_OUT_COOKIE = 'neon-recess-signed-out';

/**
 * A name as typed, which may be blank. What cannot be seen is taken out: it could hide a rude word,
 * imitate another name, or drive the operator's terminal. So are towers of accents.
 */
export const typedName = v.pipe(
  // Leaves room for what tidying takes out.
  textUpTo(10 * MAX_PLAYER_NAME),
  v.transform((name) =>
    name
      .normalize('NFC')
      .replace(/[^\P{Cc}\s]|\p{Default_Ignorable_Code_Point}/gu, '')
      .replace(/(\p{M}{3})\p{M}+/gu, '$1')
      .replace(/\s+/g, ' ')
      .trim(),
  ),
  v.maxLength(MAX_PLAYER_NAME),
);
