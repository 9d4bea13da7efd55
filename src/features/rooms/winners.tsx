import type { ReactElement } from 'react';
import { type Standing, type TeamStanding } from '../../engine/room/standings';
import { Podium } from '../../shared/play/podium';
import { useMessages } from './messages';
import { PlayerAvatar } from './player-avatar';

interface WinnersProps {
  /** Best first. */
  players: Standing[];
  teams: TeamStanding[];
}

/** Nobody stands on it for scoring nothing. */
export function Winners({ players, teams }: WinnersProps): ReactElement {
  const t = useMessages().rooms;
  if (teams.length > 0) {
    const named = teams.map((one) => ({ ...one, id: one.team, name: t.teamNames[one.team] ?? '' }));
    return <Podium standings={named.filter(({ score }) => score > 0)} />;
  }
  return (
    <Podium
      standings={players.filter(({ score }) => score > 0)}
      figureOf={(player) => <PlayerAvatar player={player} look={0} />}
    />
  );
}
