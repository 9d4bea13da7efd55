import type { ReactElement } from 'react';
import { HomeScreen } from '@/features/home/home-screen';
import { pupilsFormat } from '@/records/pupils/pupils-save';
import { lazyPart } from '@/shared/screen/lazy';
import { savedStore } from '@/shared/storage/saved-store';

const HomeLinks = lazyPart(
  async () => (await import('@/features/homework/pupil/home-links')).HomeLinks,
  { optional: true, prefetch: false },
);

/** Joined here, as one feature may not import another. */
export function HomePage(): ReactElement {
  const hasSlips = savedStore(pupilsFormat).use(({ pupils }) =>
    pupils.some(({ slips }) => slips.length > 0),
  );
  return <HomeScreen homework={hasSlips && <HomeLinks />} />;
}
