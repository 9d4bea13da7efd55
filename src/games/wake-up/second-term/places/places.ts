import type { SecondTermId } from '@/engine/wake-up/level-ids';
import { ART_ROOM } from './art-room';
import { CANTEEN } from './canteen';
import { COACH } from './coach';
import { GREENHOUSE } from './greenhouse';
import { LAB } from './lab';
import { LIBRARY } from './library';
import { MUSIC_ROOM } from './music-room';
import type { Place } from './place';
import { PRIZE_DAY } from './prize-day';
import { SPORTS_HALL } from './sports-hall';

export const PLACES: Record<SecondTermId, Place> = {
  13: ART_ROOM,
  14: SPORTS_HALL,
  15: CANTEEN,
  16: LIBRARY,
  17: COACH,
  18: LAB,
  19: GREENHOUSE,
  20: MUSIC_ROOM,
  21: PRIZE_DAY,
};
