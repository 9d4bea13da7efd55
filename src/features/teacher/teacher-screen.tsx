import type { ReactElement, ReactNode } from 'react';
import { classFormat } from '../../games/classmates/class-record';
import { homeworkFormat } from '../../games/words/homework/homework-record';
import { usePacks, useStarterPacks } from '../../games/words/packs/packs';
import { hasServer } from '../../shared/browser/server';
import { Screen } from '../../shared/screen/screen';
import { byName } from '../../shared/storage/records';
import { useRecords } from '../../shared/storage/use-records';
import { Aside, Columns } from '../../shared/ui/layout';
import { useMessages } from './messages';
import { PastRooms } from './past-rooms';
import { Shelf, ShelfItems } from './shelf';

/** All that is hers. A shelf that is empty says what it is for, and offers a sample. */
export function TeacherScreen({
  staff,
  homework,
  openRooms,
}: Record<'staff' | 'homework' | 'openRooms', ReactNode>): ReactElement {
  const { teacher: t, site, language } = useMessages();
  const classes = byName(useRecords(classFormat));
  const packs = usePacks();
  const hasHomework = useRecords(homeworkFormat).length > 0;
  const sample = useStarterPacks().find((pack) => pack.language === language)?.id;
  const homeworkShelf = (
    <Shelf
      text={t.homework}
      icon="chart"
      accent="orange"
      addAt="/homework/new"
      isEmpty={!hasHomework}
      sampleAt={`/homework/new?pack=${sample}`}
    >
      {homework}
    </Shelf>
  );

  return (
    <Screen title={site.links.teacher} accent="yellow">
      {staff}
      {openRooms}
      {hasHomework && homeworkShelf}
      <Columns>
        <Shelf
          text={t.classes}
          icon="people"
          accent="pink"
          addAt="/classmates/new"
          isEmpty={classes.length === 0}
          sampleAt="/classmates/demo"
        >
          {classes.length > 0 && <ShelfItems items={[{ to: '/classmates/today', ...t.today }]} />}
          <ShelfItems
            items={classes.map(({ id, name, people, arrivals }) => ({
              to: `/classmates/${id}`,
              title: name,
              detail: [t.people(people.length), arrivals.length > 0 && t.toReview(arrivals.length)]
                .filter(Boolean)
                .join(' · '),
            }))}
          />
        </Shelf>
        <Shelf
          text={t.packs}
          icon="book"
          accent="cyan"
          addAt="/packs/new"
          isEmpty={packs.length === 0}
          sampleAt={`/learn/${sample}`}
        >
          <ShelfItems
            items={packs.map(({ id, name, entries }) => ({
              to: `/learn/${id}`,
              title: name,
              detail: t.words(entries.length),
            }))}
          />
        </Shelf>
        {!hasHomework && homeworkShelf}
      </Columns>
      {hasServer && <PastRooms />}
      <Aside icon="lock">{t.staysHere}</Aside>
    </Screen>
  );
}
