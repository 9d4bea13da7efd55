/** `neon-recess` from a checkout: built if need be, and with the settings in `.env`. */
import { existsSync } from 'node:fs';
import './prepare';

if (existsSync('.env')) process.loadEnvFile();
await import(new URL('../dist-server/main.js', import.meta.url).href);
