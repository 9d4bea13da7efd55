import * as v from 'valibot';
import { count, validItemsOf } from '@/protocol/schemas';
import { SIGN_IDS } from '@/shared/signs/sign-ids';
import type { MergedFormat } from '@/shared/storage/save-format';

const hungSign = v.object({
  packId: v.string(),
  /** The pack's, so that the sign outlives it. */
  name: v.string(),
  sign: v.fallback(v.picklist(SIGN_IDS), SIGN_IDS[0]),
  /** Counted along the wall's rows. */
  place: v.pipe(count, v.maxValue(10_000)),
  /** The most of it that has ever been lit. */
  lit: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
});

export type HungSign = v.InferOutput<typeof hungSign>;

/** Puts a sign on the wall, in the first free place if its own is taken. */
export function withSign(signs: HungSign[], sign: HungSign): HungSign[] {
  const others = signs.filter(({ packId }) => packId !== sign.packId);
  const taken = new Set(others.map(({ place }) => place));
  let place = taken.has(sign.place) ? 0 : sign.place;
  while (taken.has(place)) place++;
  return [...others, { ...sign, place }].sort((a, b) => a.place - b.place);
}

/** A sign that hangs there already takes this one's place. */
export function withSignMoved(signs: HungSign[], packId: string, to: number): HungSign[] {
  const from = signs.find((one) => one.packId === packId)?.place ?? to;
  return signs
    .map((one) => ({
      ...one,
      place: one.place === from ? to : one.place === to ? from : one.place,
    }))
    .sort((a, b) => a.place - b.place);
}

export const wallFormat: MergedFormat<{ signs: HungSign[] }> = {
  key: 'wall',
  migrations: [],
  schema: v.object({ signs: validItemsOf(hungSign) }),
  merge: (mine, theirs) => ({
    signs: theirs.signs.reduce((signs, other) => {
      const own = signs.find(({ packId }) => packId === other.packId) ?? other;
      return withSign(signs, { ...own, lit: Math.max(own.lit, other.lit) });
    }, mine.signs),
  }),
};
