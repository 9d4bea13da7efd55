import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { waitingProfiles } from '@/engine/classmates/profiles';
import { classFormat } from '@/records/classes/class-record';
import { useCurrentClasses } from '@/records/classes/classes';
import { CopyStatus } from '@/records/copies/copy-status';
import { useCount } from '@/records/document/use-records';
import { homeworkFormat } from '@/records/homework/homework-record';
import { useLatestPacks, useStartersIn } from '@/records/packs/packs';
import { joinParts } from '@/shared/i18n/direction';
import { Screen } from '@/shared/screen/screen';
import { Columns } from '@/shared/ui/layout';
import { PastRooms } from './past-rooms';
import { Section, SectionItems } from './section';

const AT_MOST = 6;

/** All that is hers. A section that is empty says what it is for, and offers a sample. */
export function TeacherScreen({
  staff,
  homework,
  openRooms,
}: Record<'staff' | 'homework' | 'openRooms', ReactNode>): ReactElement {
  const { t, i18n } = useLingui();
  const classes = useCurrentClasses();
  const classCount = useCount(classFormat);
  const { latest: packs, total: packCount } = useLatestPacks(AT_MOST);
  const hasHomework = useCount(homeworkFormat) > 0;
  const sample = useStartersIn(i18n.locale)[0]?.id;
  const homeworkSection = (
    <Section
      text={{
        heading: t({ context: 'all of a teacher’s homework', message: `Homework` }),
        pitch: t`Send a link, and see who missed which word. Nobody needs an account.`,
        add: t`Set homework`,
        sample: t`Try a sample`,
      }}
      icon="chart"
      accent="orange"
      addAt="/homework/new"
      isEmpty={!hasHomework}
      sampleAt={`/homework/new?pack=${sample}`}
    >
      {homework}
    </Section>
  );

  return (
    <Screen title={t`For teachers`} accent="yellow">
      <CopyStatus needsKey={hasHomework || classCount > 0} />
      {staff}
      {openRooms}
      {hasHomework && homeworkSection}
      <Columns>
        <Section
          text={{
            heading: t`Classes`,
            pitch: t`Learn every name. Drop in a class list or photos, and play until you know them all.`,
            add: t`New class`,
            sample: t`Try the demo class`,
          }}
          icon="people"
          accent="pink"
          addAt="/classmates/new"
          isEmpty={classes.length === 0}
          sampleAt="/classmates/demo"
          also={
            classCount > Math.min(classes.length, AT_MOST) && {
              at: '/classmates',
              label: t`Show all ${{ items: classCount }}`,
            }
          }
        >
          {classes.length > 0 && (
            <SectionItems
              items={[
                {
                  to: '/classmates/today',
                  ...{ title: t`Today`, detail: t`The names to learn today.` },
                },
              ]}
            />
          )}
          <SectionItems
            items={classes
              .slice(0, AT_MOST)
              .map((one) => ({ ...one, profiles: waitingProfiles(one).length }))
              .map(({ id, name, people, profiles }) => ({
                to: `/classmates/${id}`,
                title: name,
                detail: joinParts([
                  t`${plural({ people: people.length }, { one: '# person', other: '# people' })}`,
                  profiles > 0 &&
                    t`${plural(profiles, { one: '# profile', other: '# profiles' })} to review`,
                ]),
              }))}
          />
        </Section>
        <Section
          text={{
            heading: t`Word packs`,
            pitch: t`Paste this week’s words or questions. They become games, and sheets to print.`,
            add: t`New pack`,
            sample: t`Try a starter pack`,
          }}
          icon="book"
          accent="cyan"
          addAt="/packs/new"
          isEmpty={packs.length === 0}
          sampleAt={`/learn/${sample}`}
          also={packCount > AT_MOST && { at: '/packs', label: t`Show all ${{ items: packCount }}` }}
        >
          <SectionItems
            items={packs.map(({ id, name, entries }) => ({
              to: `/learn/${id}`,
              title: name,
              detail: t`${plural({ words: entries.length }, { one: '# word', other: '# words' })}`,
            }))}
          />
        </Section>
        {!hasHomework && homeworkSection}
      </Columns>
      <PastRooms />
    </Screen>
  );
}
