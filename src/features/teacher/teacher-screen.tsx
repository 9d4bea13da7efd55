import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { waitingProfiles } from '@/engine/classmates/profiles';
import { classFormat } from '@/records/classes/class-record';
import { useCurrentClasses } from '@/records/classes/classes';
import { CopyStatus } from '@/records/copies/copy-status';
import { keyStore } from '@/records/copies/key-store';
import { useCount } from '@/records/document/use-records';
import { homeworkFormat } from '@/records/homework/homework-record';
import { packFormat } from '@/records/packs/pack-record';
import { useLatestPacks, useStartersIn } from '@/records/packs/packs';
import { reportFormat } from '@/records/results/report-record';
import { Screen } from '@/shared/screen/screen';
import { ButtonLink } from '@/shared/ui/button';
import { Aside, Columns, Row } from '@/shared/ui/layout';
import { LinkRows } from '@/shared/ui/link-rows';
import { PastRooms } from './past-rooms';
import { Section } from './section';

const MOST = { classes: 6, packs: 3 };

type TeacherScreenProps = Record<'staff' | 'homework' | 'openRooms', ReactNode>;

/** What needs her today, then the way to all else. An empty section says what it is for, and offers a sample. */
export function TeacherScreen({ staff, homework, openRooms }: TeacherScreenProps): ReactElement {
  const { t, i18n } = useLingui();
  const [classes, packs, reports] = [
    useCount(classFormat),
    useCount(packFormat),
    useCount(reportFormat),
  ];
  const hasHomework = useCount(homeworkFormat) > 0;
  const hasKey = keyStore.use(({ key }) => key !== null);
  const sample = useStartersIn(i18n.locale)[0]?.id;
  return (
    <Screen title={t`For teachers`} accent="yellow">
      {hasKey || hasHomework || classes + packs + reports > 0 ? (
        <CopyStatus needsKey={hasHomework || classes > 0} />
      ) : (
        <Row>
          <Aside>{t`Is your work on another device?`}</Aside>
          <ButtonLink icon="lock" to="/data?key">{t`I have a key`}</ButtonLink>
        </Row>
      )}
      {staff}
      {openRooms}
      <Section
        heading={t({ context: 'all of a teacher’s homework', message: `Homework` })}
        icon="chart"
        accent="orange"
        pitch={
          !hasHomework && t`Send a link, and see who missed which word. Nobody needs an account.`
        }
        add={{ to: '/homework/new', label: t`Set homework`, isMain: true }}
        also={!hasHomework && { to: `/homework/new?pack=${sample}`, label: t`Try a sample` }}
      >
        {homework}
      </Section>
      <Columns>
        <Classes total={classes} />
        <Packs sample={sample} />
        <PastRooms />
      </Columns>
    </Screen>
  );
}

/** Those with profiles to review come first. */
function Classes({ total }: { total: number }): ReactElement {
  const { t } = useLingui();
  const rows = useCurrentClasses()
    .map((one) => ({ ...one, profiles: waitingProfiles(one).length }))
    .sort((a, b) => b.profiles - a.profiles)
    .slice(0, MOST.classes)
    .map(({ id, name, people, profiles }) => ({
      to: `/classmates/${id}`,
      title: name,
      detail: t`${plural({ people: people.length }, { one: '# person', other: '# people' })}`,
      status:
        profiles > 0
          ? t`${plural(profiles, { one: '# profile', other: '# profiles' })} to review`
          : '',
      isUrgent: profiles > 0,
    }));
  return (
    <Section
      heading={t`Classes`}
      icon="people"
      accent="pink"
      pitch={
        rows.length === 0 &&
        t`Drop in your class list. Set homework for its groups, and learn every name.`
      }
      add={{ to: '/classmates/new', label: t`New class` }}
      also={
        total === 0
          ? { to: '/classmates/demo', label: t`Try the demo class` }
          : total > rows.length && { to: '/classmates', label: t`Show all ${{ items: total }}` }
      }
    >
      <LinkRows rows={rows} />
    </Section>
  );
}

function Packs({ sample }: { sample: string | undefined }): ReactElement {
  const { t } = useLingui();
  const { latest, total } = useLatestPacks(MOST.packs);
  const rows = latest.map(({ id, name, entries }) => ({
    to: `/learn/${id}`,
    title: name,
    detail: t`${plural({ words: entries.length }, { one: '# word', other: '# words' })}`,
  }));
  return (
    <Section
      heading={t`Word packs`}
      icon="book"
      accent="cyan"
      pitch={
        total === 0 &&
        t`Paste this week’s words or questions. They become games, and sheets to print.`
      }
      add={{ to: '/packs/new', label: t`New pack` }}
      also={
        total === 0
          ? { to: `/learn/${sample}`, label: t`Try a starter pack` }
          : total > rows.length && { to: '/packs', label: t`Show all ${{ items: total }}` }
      }
    >
      <LinkRows rows={rows} />
    </Section>
  );
}
