// @vitest-environment happy-dom
import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { count, validItemsOf } from '@/protocol/schemas';
import { savesSetAside } from '@/shared/storage/local-storage';
import { makeSave } from '@/shared/storage/save-format';
import { savedStore } from '@/shared/storage/saved-store';

let made = 0;

function listStore(text) {
  const format = {
    key: `list-${made++}`,
    migrations: [],
    schema: v.object({ items: validItemsOf(count) }),
  };
  const key = `neon-recess:${format.key}`;
  if (text) localStorage.setItem(key, text);
  const write = (items) => localStorage.setItem(key, makeSave(format, { items }));
  return { store: savedStore(format), write, stored: () => localStorage.getItem(key) };
}
const plus =
  (item) =>
  ({ items }) => ({ items: [...items, item] });

test('a change is made on top of what another tab wrote, heard of or not', () => {
  const { store, write, stored } = listStore();
  write([1]);
  dispatchEvent(new Event('storage'));
  expect(store.use.getState().items).toEqual([1]);
  write([1, 2]);
  expect(store.update(plus(3))).toBe(true);
  expect(JSON.parse(stored())).toEqual({ version: 1, state: { items: [1, 2, 3] } });
});

test('with storage full, an update stays in memory and a commit is taken back', () => {
  const { store } = listStore();
  const full = vi.spyOn(localStorage, 'setItem').mockImplementation(() => {
    throw new Error('full');
  });
  expect([store.update(plus(1)), store.commit(plus(2))]).toEqual([false, false]);
  expect(store.use.getState().items).toEqual([1]);
  full.mockRestore();
});

test('a later version’s save is never written over', () => {
  const text = '{"version":2,"state":{}}';
  const { store, stored } = listStore(text);
  expect([store.update(plus(1)), stored()]).toEqual([false, text]);
});

test('a damaged save keeps its good parts, and the original is set aside', () => {
  const text = '{"version":1,"state":{"items":[1,"x",2]}}';
  expect(listStore(text).store.use.getState().items).toEqual([1, 2]);
  expect(savesSetAside().map(([, kept]) => kept)).toEqual([text]);
});
