import { config } from '@/shared/browser/config';

export type Delivery = 'sent' | 'offline' | 'timed-out' | 'busy' | 'refused';

/** The SDK has no time-out of its own. */
const TIMEOUT_MS = 10_000;
const TOO_MANY_REQUESTS = 429;

async function deliver(fields: Record<string, string>): Promise<Delivery> {
  const { serviceId, templateId, publicKey } = config.emailJs;
  try {
    const { send } = await import('@emailjs/browser');
    await send(serviceId, templateId, fields, { publicKey });
    return 'sent';
  } catch (error) {
    // It rejects with a TypeError, a plain string, or a `{ status, text }` that is no Error.
    if (error instanceof TypeError) return 'offline';
    const status = typeof error === 'object' && error && 'status' in error ? error.status : null;
    return status === TOO_MANY_REQUESTS ? 'busy' : 'refused';
  }
}

/** Never rejects, and never hangs. */
export function sendEmail(fields: Record<string, string>): Promise<Delivery> {
  const late = new Promise<Delivery>((resolve) => setTimeout(resolve, TIMEOUT_MS, 'timed-out'));
  return Promise.race([deliver(fields), late]);
}
