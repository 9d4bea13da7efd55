import type { Accent } from '@/shared/ui/accent';

/** By a team's number. Their names are in the message tables. */
export const TEAM_ACCENTS: readonly Accent[] = ['cyan', 'pink', 'yellow', 'green'];
