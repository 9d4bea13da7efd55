import type { ReactElement } from 'react';
import { minutesFor } from '../../../engine/classmates/steps';
import { BadgeLink } from '../../../shared/ui/badge-link';
import { DEMO_ID } from '../demo-class';
import { useMessages } from './messages';
import { useAloud, usePlans } from './use-plans';

/** A badge for the home screen. It is not there until there is a class to learn. */
export function TodayLink(): ReactElement | null {
  const t = useMessages().practice;
  const plans = usePlans();
  const [aloud] = useAloud();
  const isLearning = plans.some(
    ({ schoolClass, memories, goal }) => schoolClass.id !== DEMO_ID || memories.length > 0 || goal,
  );
  return isLearning ? (
    <BadgeLink to="/classmates/today">{t.todayLink(minutesFor(plans, aloud))}</BadgeLink>
  ) : null;
}
