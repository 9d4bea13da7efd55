import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';

const SHEETS = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.module.css'))
  .sort()
  .map((path) => resolve('src', path));

/** The sheet's place among all sheets, then the name's place in it. Hashes would not compress. */
export function shortClassName(name: string, file: string, css: string): string {
  const sheet = SHEETS.indexOf(resolve(file.replace(/\?.*/, '')));
  const place = [...new Set(css.match(/[\w-]+/g))].indexOf(name);
  if (sheet < 0 || place < 0) throw new Error(`No class name can be made for ${name} in ${file}`);
  return `c${sheet.toString(36)}_${place.toString(36)}`;
}
