import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { PlayerStanding, TeamStanding } from '@/engine/room/standings';
import { Podium } from '@/shared/play/podium';
import { PlayerAvatar } from './player-avatar';
import { namedTeams } from './teams';

interface WinnersProps {
  /** Best first. */
  players: PlayerStanding[];
  teams: TeamStanding[];
}

/** Nobody stands on it for scoring nothing. */
export function Winners({ players, teams }: WinnersProps): ReactElement {
  const { i18n } = useLingui();
  if (teams.length > 0)
    return <Podium standings={namedTeams(teams, i18n).filter(({ score }) => score > 0)} />;
  return (
    <Podium
      standings={players.filter(({ score }) => score > 0)}
      figureOf={(player) => <PlayerAvatar player={player} look={0} />}
    />
  );
}
