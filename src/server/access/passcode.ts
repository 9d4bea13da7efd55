import { hkdfSync } from 'node:crypto';
import { isLoopback, LOOPBACK } from '../http/addresses';

/** Nothing that looks like something else, such as 1 and l. Twelve of them are about 59 bits. */
const LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';

export interface PasscodeSettings {
  host?: string;
  /** The address for links and QR codes, with no slash at its end. */
  publicUrl?: string;
  /** How many proxies stand in front. */
  trustProxy?: number;
  /** `off` lets anyone host. */
  staffPasscode?: string;
}

/** The staff passcode, if there is to be one. A server that others can reach has one unasked. */
export function passcodeFor(settings: PasscodeSettings, secret: string): string | undefined {
  const { host = LOOPBACK, publicUrl, trustProxy, staffPasscode } = settings;
  if (staffPasscode) return staffPasscode.toLowerCase() === 'off' ? undefined : staffPasscode;
  return publicUrl || trustProxy || !isLoopback(host) ? madeFrom(secret) : undefined;
}

/** It follows from the store's secret, so every process, restart and backup has the same. */
function madeFrom(secret: string): string {
  const bytes = new Uint8Array(hkdfSync('sha256', secret, '', 'staff passcode', 12));
  const letters = Array.from(bytes, (byte) => LETTERS.charAt(byte % LETTERS.length));
  return letters.join('').replace(/.{4}(?=.)/g, '$&-');
}
