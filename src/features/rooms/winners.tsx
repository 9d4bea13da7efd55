import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { type PlayerStanding, type TeamStanding } from '@/engine/room/standings';
import { Podium } from '@/shared/play/podium';
import { PlayerAvatar } from './player-avatar';
import { ROOMS_TEAM_NAMES } from './rooms-team-names';

interface WinnersProps {
  /** Best first. */
  players: PlayerStanding[];
  teams: TeamStanding[];
}

/** Nobody stands on it for scoring nothing. */
export function Winners({ players, teams }: WinnersProps): ReactElement {
  const { t } = useLingui();
  if (teams.length > 0) {
    const named = teams.map((one) => ({
      ...one,
      id: one.team,
      name: ROOMS_TEAM_NAMES.map((line) => t(line))[one.team] ?? '',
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
