import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { minutesFor } from '@/engine/classmates/steps';
import { DEMO_ID } from '@/records/classes/demo-class';
import { BadgeLink } from '@/shared/ui/badge-link';
import { useAloud, usePlans } from './use-plans';

/** A badge for the home screen. It is not there until there is a class to learn. */
export function TodayLink(): ReactElement | null {
  const { t } = useLingui();
  const plans = usePlans();
  const [aloud] = useAloud();
  const minutes = minutesFor(plans, aloud);
  const isLearning = plans.some(
    ({ schoolClass, memories, goal }) => schoolClass.id !== DEMO_ID || memories.length > 0 || goal,
  );
  return isLearning ? (
    <BadgeLink to="/classmates/today">
      {minutes > 0 ? t`Today: ${minutes} min` : t`Today: done`}
    </BadgeLink>
  ) : null;
}
