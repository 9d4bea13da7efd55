import { useMemo } from 'react';
import { makeFragment } from '@/shared/sharing/link';
import { useSiteAddress } from '@/shared/sharing/server-info';
import { toShared } from './pack-copies';
import { packLinkFormat } from './pack-link-format';
import type { Pack } from './pack-record';
import { isStarter } from './packs';

/** The link that brings a pack to another device, which has the starter packs already. */
export function usePackLink(pack: Pack): string {
  const route = useMemo(
    () =>
      isStarter(pack.id)
        ? `learn/${pack.id}`
        : `packs#${makeFragment(packLinkFormat, toShared(pack))}`,
    [pack],
  );
  return useSiteAddress() + route;
}
