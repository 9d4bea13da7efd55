import { openAsBlob } from 'node:fs';
import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { setupI18n } from '@lingui/core';
import type { LanguageTag } from '@/engine/languages';
import { Refusal } from '@/shared/files/refusal';
import { REFUSAL_TEXTS } from '@/shared/files/refusal-texts';

export const english = setupI18n({ locale: 'en', messages: { en: {} } });

function explain(error: unknown): string {
  if (error instanceof Refusal) return english._(REFUSAL_TEXTS[error.reason]);
  if (!(error instanceof Error)) return String(error);
  return 'code' in error && error.code === 'ENOENT' ? 'There is no such file.' : error.message;
}

const LANGUAGE_NAMES = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });

function languageName(tag: string): string {
  const name = /^[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?$/i.test(tag) && LANGUAGE_NAMES.of(tag);
  if (!name) throw new Error(`"${tag}" is not a language tag such as pl, pt-BR or zh-Hant.`);
  return name;
}

/** It calls `sayCodePage` with the code page of what it opened. */
type Reader = (
  file: Blob,
  language: LanguageTag,
  sayCodePage: (codePage: string | null) => void,
) => Promise<string[]>;

/** Runs a reader on the file named on the command line, and prints its lines or one of error. */
export async function runReader(command: string, read: Reader): Promise<void> {
  let name: string | undefined;
  try {
    const { values, positionals } = parseArgs({
      options: { language: { type: 'string', default: 'en' } },
      allowPositionals: true,
    });
    const readAs = languageName(values.language);
    if (positionals.length !== 1) throw new Error('Name one file.');
    [name = ''] = positionals;
    // npm runs scripts from the package's folder, and says where it was called from.
    const path = resolve(process.env.INIT_CWD ?? '.', name);
    if (!(await stat(path)).isFile()) throw new Error('This is not a file.');
    const lines = await read(await openAsBlob(path), values.language, (codePage) => {
      if (!codePage) return;
      console.error(
        `The file is not Unicode, so it was read as ${readAs} (${codePage}). If letters look wrong, give its language with --language TAG.`,
      );
    });
    console.log(lines.join('\n'));
  } catch (error) {
    const usage = `Usage: npm run -s ${command} -- [--language TAG] FILE`;
    console.error(name ? `${name}: ${explain(error)}` : `${explain(error)}\n${usage}`);
    process.exitCode = 1;
  }
}

export function warnLeftOut(line: number, text: string, why: string): void {
  const shown = text.length > 60 ? `${text.slice(0, 60)}…` : text;
  console.error(`Line ${line}: left out${shown && ` "${shown}"`}: ${why}.`);
}
