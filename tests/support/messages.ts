import { readdirSync } from 'node:fs';

/** The tables of each folder that has any, in both languages. */
const owners = await Promise.all(
  readdirSync('src', { recursive: true })
    .filter((path) => path.endsWith('messages.es.ts'))
    .map(async (path) => ({
      ...(await import(/* @vite-ignore */ `../../src/${path.replace('.es.ts', '.ts')}`)),
      ...(await import(/* @vite-ignore */ `../../src/${path}`)),
    })),
);

export const en = Object.assign({}, ...owners.map((owner) => owner.en));
export const es = Object.assign({}, ...owners.map((owner) => owner.es));
