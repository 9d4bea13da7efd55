import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { minutesFor } from '../../../engine/classmates/steps';
import { DEMO_ID } from '../demo-class';
import { useMessages } from './messages';
import styles from './today-link.module.css';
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
    <Link href="/classmates/today" className={styles.link} data-accent="green">
      {t.todayLink(minutesFor(plans, aloud))}
    </Link>
  ) : null;
}
