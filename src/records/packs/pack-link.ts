import { useMemo } from 'react';
import type { PackEntry } from '@/engine/study/cards';
import { MAX_HINT_LENGTH, MAX_UNITS_PER_CHARACTER } from '@/engine/study/entry-schema';
import { makeFragment } from '@/shared/sharing/link';
import { useSiteAddress } from '@/shared/sharing/server-info';
import { isStarter } from './pack-ids';
import { packLinkFormat, toShared } from './pack-link-format';
import type { Pack } from './pack-record';

/** A link has no room for a picture, so its description joins the question. */
function inWords({ image, ...entry }: PackEntry): PackEntry {
  const hint = [entry.hint, image?.description].filter(Boolean).join(' – ');
  return { ...entry, hint: hint.slice(0, MAX_HINT_LENGTH * MAX_UNITS_PER_CHARACTER) };
}

/** The link that brings a pack to another device, which has the starter packs already. */
export function usePackLink(pack: Pack): string {
  const route = useMemo(
    () =>
      isStarter(pack.id)
        ? `learn/${pack.id}`
        : `packs#${makeFragment(packLinkFormat, toShared({ ...pack, entries: pack.entries.map(inWords) }))}`,
    [pack],
  );
  return useSiteAddress() + route;
}
