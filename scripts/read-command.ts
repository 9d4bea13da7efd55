import { openAsBlob } from 'node:fs';
import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { setupI18n } from '@lingui/core';
import { Refusal } from '@/shared/files/refusal';
import { REFUSAL_TEXTS } from '@/shared/files/refusal-texts';

export const english = setupI18n({ locale: 'en', messages: { en: {} } });

function explain(error: unknown): string {
  if (error instanceof Refusal) return english._(REFUSAL_TEXTS[error.reason]);
  if (!(error instanceof Error)) return String(error);
  return 'code' in error && error.code === 'ENOENT' ? 'There is no such file.' : error.message;
}

/** Runs a reader on the file named on the command line, and prints its lines or one of error. */
export async function runReader(
  command: string,
  read: (file: Blob) => Promise<string[]>,
): Promise<void> {
  const [name, ...extra] = process.argv.slice(2);
  if (!name || extra.length > 0) {
    console.error(`Usage: npm run -s ${command} -- FILE`);
    process.exitCode = 1;
    return;
  }
  try {
    // npm runs scripts from the package's folder, and says where it was called from.
    const path = resolve(process.env.INIT_CWD ?? '.', name);
    if (!(await stat(path)).isFile()) throw new Error('This is not a file.');
    console.log((await read(await openAsBlob(path))).join('\n'));
  } catch (error) {
    console.error(`${name}: ${explain(error)}`);
    process.exitCode = 1;
  }
}

export function warnLeftOut(line: number, text: string, why: string): void {
  const shown = text.length > 60 ? `${text.slice(0, 60)}…` : text;
  console.error(`Line ${line}: left out${shown && ` "${shown}"`}: ${why}.`);
}
