import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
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
