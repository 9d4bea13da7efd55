import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { type PlayerStanding, type TeamStanding } from '@/engine/room/standings';
import { Podium } from '@/shared/play/podium';
import { PlayerAvatar } from './player-avatar';
import { teamName } from './teams';

interface WinnersProps {
  /** Best first. */
  players: PlayerStanding[];
  teams: TeamStanding[];
}

/** Nobody stands on it for scoring nothing. */
export function Winners({ players, teams }: WinnersProps): ReactElement {
  const { i18n } = useLingui();
  if (teams.length > 0) {
    const named = teams.map((one) => ({
      ...one,
      id: one.team,
      name: teamName(one.team, i18n),
    }));
    return <Podium standings={named.filter(({ score }) => score > 0)} />;
  }
  return (
    <Podium
      standings={players.filter(({ score }) => score > 0)}
      figureOf={(player) => <PlayerAvatar player={player} look={0} />}
    />
  );
}
