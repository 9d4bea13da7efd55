import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ComponentProps, ReactNode, ReactElement } from 'react';
import { Link } from 'wouter';
import { useStartersIn } from '@/records/packs/packs';
import { useCurrentPupil, useMustAskWho } from '@/records/pupils/current-pupil';
import { PupilFaces } from '@/records/pupils/pupil-faces';
import { choosePupil, labelOfPupil, usePupils } from '@/records/pupils/pupils';
import { useStars } from '@/records/stars/use-stars';
import { useWall } from '@/records/wall/use-wall';
import { useSignOf } from '@/records/wall/wall';
import { Avatar } from '@/shared/avatars/avatar';
import { useOwnAvatar } from '@/shared/avatars/own-avatar';
import { NeonSign } from '@/shared/signs/neon-sign';
import { Icon } from '@/shared/ui/icon';
import type { ToDo } from '@/shared/ui/to-do';
import styles from './corner.module.css';
import { SwitchChild } from './switch-child';
import { useKeptFocus } from './use-kept-focus';

const MOST_ROWS = 2;

/** Above the cabinets: her student, and what waits for her. */
export function Corner({ homework }: { homework: ToDo[] }): ReactElement {
  const { t } = useLingui();
  const [pupil, pupils, mustAskWho] = [useCurrentPupil(), usePupils(), useMustAskWho()];
  const [code, stars] = [useOwnAvatar(), useStars()];
  const corner = useKeptFocus(mustAskWho, 'a');
  if (mustAskWho)
    return (
      <section className={styles.asking} aria-label={t`Who is playing?`} data-accent="yellow">
        <h2>{t`Who is playing?`}</h2>
        <PupilFaces onPick={choosePupil} />
      </section>
    );

  const shown = homework.slice(0, MOST_ROWS);
  return (
    <nav ref={corner} className={styles.corner} aria-label={t`For you`}>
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
        {shown.length < MOST_ROWS && <Signs hasHomework={shown.length > 0} />}
      </div>
      {pupils.length > 1 && <SwitchChild />}
    </nav>
  );
}

/** One sign to light, as a year's due words in one figure would be a reproach. */
function Signs({ hasHomework }: { hasHomework: boolean }): ReactNode {
  const { t, i18n } = useLingui();
  const [wall, [starter]] = [useWall(), useStartersIn(i18n.locale)];
  const firstSign = useSignOf(starter?.id ?? '');
  const [dimmest] = wall.filter(({ due }) => due > 0).sort((a, b) => b.due - a.due);
  const unfinished = wall.find(({ hasPack, lit }) => hasPack && lit < 1);
  if (dimmest)
    return (
      <SignToLight {...dimmest}>
        {t`${plural({ due: dimmest.due }, { one: '# word to light up', other: '# words to light up' })}`}
      </SignToLight>
    );
  if (hasHomework) return null;
  if (unfinished) return <SignToLight {...unfinished}>{t`Light it up`}</SignToLight>;
  if (wall.length === 0 && starter)
    return (
      <SignToLight packId={starter.id} sign={firstSign} lit={0}>
        {t`Light your first sign`}
      </SignToLight>
    );
  return (
    <div className={styles.signs}>
      {wall.slice(0, 4).map(({ packId, sign, lit }) => (
        <NeonSign key={packId} {...{ sign, lit }} />
      ))}
    </div>
  );
}

type SignToLightProps = ComponentProps<typeof NeonSign> & { packId: string; children: string };

function SignToLight({ packId, children, ...sign }: SignToLightProps): ReactElement {
  return (
    <div className={styles.row} data-accent="green">
      <NeonSign {...sign} />
      <Link href={`/learn/${packId}/practice`}>{children}</Link>
    </div>
  );
}
