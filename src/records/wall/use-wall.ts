import { useSyncExternalStore } from 'react';
import { byId } from '@/engine/collections';
import { useReading } from '@/records/document/use-records';
import { inOwnLanguage, useOwnLanguage } from '@/records/packs/own-language';
import { isStarter } from '@/records/packs/pack-ids';
import { packFormat } from '@/records/packs/pack-record';
import { useStarterPacks } from '@/records/packs/packs';
import { progressFormat, reviewsOf } from '@/records/packs/progress-record';
import { useCurrentPupil } from '@/records/pupils/current-pupil';
import { today, watchDate } from '@/shared/browser/calendar';
import { lightToday, wallStore, withPack } from './wall';
import type { HungSign } from './wall-save';

export interface WallSign extends HungSign {
  brightness: number;
  due: number;
  /** False once its pack has been deleted. The sign then stays as bright as it can be. */
  hasPack: boolean;
}

/** A sign for each pack of which she has got a word right, as it shines today. */
export function useWall(): WallSign[] {
  useSyncExternalStore(watchDate, today);
  const pupil = useCurrentPupil();
  const { progress, stored } = useReading(
    [progressFormat, packFormat],
    ['wall'],
    async (records) => {
      const progress = await records.all(progressFormat);
      const ids = progress.map(({ id }) => id).filter((id) => !isStarter(id));
      return { progress, stored: await records.some(packFormat, ids) };
    },
  );
  const all = [
    ...stored,
    ...useStarterPacks().filter(({ id }) => progress.some((one) => one.id === id)),
  ];
  const reader = useOwnLanguage(all);
  const packs = byId(all.map((pack) => inOwnLanguage(pack, reader)));
  const begun = progress.flatMap((one) => {
    const pack = packs.get(one.id);
    return pack ? { id: pack.id, pack, ...lightToday(pack, reviewsOf(one, pupil)) } : [];
  });
  const lights = byId(begun);
  return begun
    .filter(({ lit }) => lit > 0)
    .reduce((signs, { pack, lit }) => withPack(signs, pack, lit), wallStore.use().signs)
    .map((sign) => {
      const { brightness = 1, due = 0 } = lights.get(sign.packId) ?? {};
      return { ...sign, brightness, due, hasPack: packs.has(sign.packId) };
    });
}
