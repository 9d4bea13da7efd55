import { createHmac, hash, timingSafeEqual } from 'node:crypto';

export function digestOf(data: string | Buffer): string {
  return hash('sha256', data, 'base64url');
}

export function signatureOf(text: string, secret: string): string {
  return createHmac('sha256', secret).update(text).digest('base64url');
}

/** Takes as long however much of a guess is right. */
export function isSame(given: string, expected: string): boolean {
  return timingSafeEqual(hash('sha256', given, 'buffer'), hash('sha256', expected, 'buffer'));
}
