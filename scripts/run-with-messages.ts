/** Runs the script that is named first, which may use the app's messages: they need compiling. */
import { resolve } from 'node:path';
import { runnerImport } from 'vite';
import { ALIAS } from './site/alias';
import { messages } from './site/messages-plugin';

const [script = ''] = process.argv.splice(2, 1);
await runnerImport(resolve(script), { resolve: { alias: ALIAS }, plugins: [messages()] });
