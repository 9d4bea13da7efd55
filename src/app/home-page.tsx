import type { ReactElement } from 'react';
import { HomeScreen } from '@/features/home/home-screen';
import { lazyPart } from '@/shared/screen/lazy';
import { hasSave } from '@/shared/storage/local-storage';

const OwnHome = lazyPart(async () => (await import('./own-home')).OwnHome, {
  optional: true,
  prefetch: false,
});

const SIGNS_OF_PLAY = [
  'pupils',
  'pupil-work',
  'journal',
  'avatar',
  'class-games',
  'wake-up',
  'second-term',
];

export function HomePage(): ReactElement {
  return <HomeScreen own={SIGNS_OF_PLAY.some(hasSave) && <OwnHome />} />;
}
