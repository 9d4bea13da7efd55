import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useCurrentPupil, useMustAskWho } from '@/records/pupils/current-pupil';
import { PupilFaces } from '@/records/pupils/pupil-faces';
import { choosePupil, labelOfPupil, usePupils } from '@/records/pupils/pupils';
import { useStars } from '@/records/stars/use-stars';
import { useWall } from '@/records/wall/use-wall';
import { Avatar } from '@/shared/avatars/avatar';
import { useOwnAvatar } from '@/shared/avatars/own-avatar';
import { NeonSign } from '@/shared/signs/neon-sign';
import { Icon } from '@/shared/ui/icon';
import type { ToDo } from '@/shared/ui/to-do';
import styles from './corner.module.css';
import { SwitchChild } from './switch-child';

const MOST_ROWS = 2;

/** Above the cabinets: her student, and what waits for her. */
export function Corner({ homework }: { homework: ToDo[] }): ReactElement {
  const { t } = useLingui();
  const [pupil, pupils, mustAskWho] = [useCurrentPupil(), usePupils(), useMustAskWho()];
  const [code, stars, wall] = [useOwnAvatar(), useStars(), useWall()];
  if (mustAskWho)
    return (
      <section className={styles.asking} aria-label={t`Who is playing?`} data-accent="yellow">
        <h2>{t`Who is playing?`}</h2>
        <PupilFaces onPick={choosePupil} />
      </section>
    );

  // One sign at a time, as a year's due words in one figure would be a reproach.
  const [dimmest] = wall.filter(({ due }) => due > 0).sort((a, b) => b.due - a.due);
  const shown = homework.slice(0, MOST_ROWS);
  const toLight = shown.length < MOST_ROWS ? dimmest : undefined;
  return (
    <nav className={styles.corner} aria-label={t`For you`}>
      <div className={styles.student} data-accent="pink">
        <Avatar code={code} look={0} />
        <Link href="/me">
          {pupil ? (
            <bdi>{labelOfPupil({ ...pupil, name: pupil.name.replace(/ .*/, '') })}</bdi>
          ) : (
            t`Your wall`
          )}
        </Link>
        <p>
          <Icon name="star" filled />
          <span aria-hidden>{stars}</span>
          <span className="visually-hidden">{t`${plural(stars, { one: '# star', other: '# stars' })}`}</span>
        </p>
      </div>
      <div className={styles.rows}>
        {shown.map(({ to, text }) => (
          <div key={to} className={styles.row} data-accent="orange">
            <Icon name="pencil" />
            <Link href={to}>{text}</Link>
          </div>
        ))}
        {toLight && (
          <div className={styles.row} data-accent="green">
            <NeonSign sign={toLight.sign} lit={toLight.lit} brightness={toLight.brightness} />
            <Link href={`/learn/${toLight.packId}/practice`}>
              {t`${plural({ due: toLight.due }, { one: '# word to light up', other: '# words to light up' })}`}
            </Link>
          </div>
        )}
        {shown.length === 0 && !toLight && (
          <div className={styles.signs}>
            {wall.slice(0, 4).map(({ packId, sign, lit }) => (
              <NeonSign key={packId} {...{ sign, lit }} />
            ))}
            {wall.length === 0 && (
              <Link href="/packs">{t`Learn a pack to light your first sign`}</Link>
            )}
          </div>
        )}
      </div>
      {pupils.length > 1 && <SwitchChild />}
    </nav>
  );
}
