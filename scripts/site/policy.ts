import { createHash } from 'node:crypto';

export type Env = Partial<Record<string, string>>;

const hashOf = (text: string): string =>
  `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** Only this site, the page's own inline script and style, and the services that are set up. */
export function contentSecurityPolicy(env: Env, scripts: string[], style: string): string {
  const services = [
    env.VITE_WORDSAPI_KEY && 'https://wordsapiv1.p.rapidapi.com',
    env.VITE_EMAILJS_PUBLIC_KEY && 'https://api.emailjs.com',
  ];
  return [
    "default-src 'self'",
    `script-src 'self' ${scripts.map(hashOf).join(' ')}`,
    `style-src 'self' ${hashOf(style)}`,
    ["connect-src 'self'", ...services].filter(Boolean).join(' '),
    // The reader of QR codes makes its worker from a blob.
    "worker-src 'self' blob:",
    "img-src 'self' blob:",
    "font-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}
