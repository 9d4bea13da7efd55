import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { BoxRefusal } from '@/protocol/boxes';
import type { CopyRefusal } from '@/protocol/copies';
import type { ApiRefusal } from '@/protocol/ranked-api';

type Reason = ApiRefusal | BoxRefusal | CopyRefusal | 'wrong-passcode';

/** Any other refusal is of a request that was understood, and is a 422. */
const STATUSES: Partial<Record<Reason, ContentfulStatusCode>> = {
  'bad-request': 400,
  'not-owner': 403,
  'staff-only': 403,
  'wrong-passcode': 403,
  'not-found': 404,
  'no-such-box': 404,
  'no-such-copy': 404,
  'unknown-seq': 409,
  'copy-deleted': 410,
  'key-changed': 410,
  'too-large': 413,
  'too-many-requests': 429,
  'server-error': 500,
  'store-full': 507,
};

/** Ends the request, which is answered with `{ reason }`. */
export function refuse(reason: Reason): never {
  throw new HTTPException(STATUSES[reason] ?? 422, { message: reason });
}
