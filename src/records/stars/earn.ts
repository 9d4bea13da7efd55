import { featKey, hasFeat, type Feat } from '@/engine/stars';
import { savedStore } from '@/shared/storage/saved-store';
import { starsFormat } from './stars-save';

export const starsStore = savedStore(starsFormat);

export function earnStars(feat: Feat, ...names: string[]): void {
  if (!hasFeat(starsStore.latest().feats, feat, names))
    starsStore.update((save) => ({ ...save, feats: [...save.feats, featKey(feat, ...names)] }));
}
