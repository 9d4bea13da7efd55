import { useLingui } from '@lingui/react/macro';
import type { BoxKeys } from '@/shared/boxes/box-keys';
import { checksumOf } from '@/shared/files/checksum';
import { seatOfThisTab } from '../connection/seats';
import { gameOf } from '../games/room-games';
import type { Hosted } from '../hosting/hosting-save';
import { withResults } from '../real-names/with-results';
import type { HostedRoomProps } from './host';
import { useReport } from './use-report';

export function useRoomReport(
  { code, view }: HostedRoomProps,
  hosted: Hosted | undefined,
  keys: BoxKeys | undefined,
): string | null {
  const { t } = useLingui();
  const game = gameOf(view);
  const { edition } = view;
  // A code is given out again, but a seat's token is not.
  const id = `${code}-${checksumOf(new TextEncoder().encode(seatOfThisTab(code)?.token))}-${edition}`;
  return useReport(view, {
    ...hosted,
    id: game.hasReport ? id : null,
    title: edition > 0 ? `${t`Room ${code}`} (${edition + 1})` : t`Room ${code}`,
    way: game.wayOf?.(hosted?.plan) ?? view.game,
    withMarks: (document, report) => withResults(document, report, view, keys),
  });
}
