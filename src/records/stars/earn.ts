import { featKey, type Feat } from '@/engine/stars';
import { savedStore } from '@/shared/storage/saved-store';
import { starsFormat } from './stars-save';

export const starsStore = savedStore(starsFormat);

export function earnStars(feat: Feat, about: string): void {
  const key = featKey(feat, about);
  if (!starsStore.latest().feats.includes(key))
    starsStore.update((save) => ({ ...save, feats: [...save.feats, key] }));
}
