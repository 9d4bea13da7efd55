import { hash } from 'node:crypto';

const ADVICE =
  'Neon Recess cannot be served under a sub-path, and this address does not pass on /assets and /api. Give its server a host name or a port of its own. / Neon Recess no puede servirse en una subruta. Dale a su servidor un nombre o un puerto propios.';

/**
 * Behind a proxy's sub-path the page arrives but its scripts do not, and the server may never learn
 * why. So the page asks: a reply from the root that is not ours tells that from a lost connection.
 */
const SCRIPT = `addEventListener('error',e=>{e.target.src&&e.target.type=='module'&&fetch('/api/info').then(r=>r.json().then(i=>'words'in i||'reason'in i,()=>r.status>499)).then(ours=>{if(!ours)document.body.textContent=${JSON.stringify(ADVICE)}},()=>{})},true)`;

const HASH = hash('sha256', SCRIPT, 'base64');

/** The page, with that script before its own and allowed by its policy. */
export function withSubPathAdvice(html: string): string {
  return html
    .replace(/script-src /, `$&'sha256-${HASH}' `)
    .replace('<script', () => `<script>${SCRIPT}</script><script`);
}
