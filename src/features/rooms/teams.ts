import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { TeamStanding } from '@/engine/room/standings';
import type { Accent } from '@/shared/ui/accent';

/** By a team's number. */
export const TEAM_ACCENTS: readonly Accent[] = [
  'cyan',
  'pink',
  'yellow',
  'green',
  'orange',
  'violet',
];
const TEAM_NAMES = [msg`Comets`, msg`Dragons`, msg`Lions`, msg`Robots`];

export function teamName(team: number, i18n: I18n): string {
  const name = TEAM_NAMES[team];
  return name ? i18n.t(name) : '';
}

export function namedTeams(
  teams: TeamStanding[],
  i18n: I18n,
): (TeamStanding & { id: number; name: string })[] {
  return teams.map((one) => ({ ...one, id: one.team, name: teamName(one.team, i18n) }));
}
