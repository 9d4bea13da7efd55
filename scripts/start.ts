/** `neon-recess` from a checkout: built if need be, and with the settings in `.env`. */
import { existsSync } from 'node:fs';

// npm passes a signal to its shell, and some shells die without passing it on.
const shell = process.ppid;
setInterval(() => process.ppid === shell || process.kill(process.pid), 500).unref();

await import('./prepare');
if (existsSync('.env')) process.loadEnvFile();
await import(new URL('../dist-server/main.js', import.meta.url).href);
