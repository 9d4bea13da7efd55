import type { ReactElement } from 'react';
import type { Practice } from '../../engine/classmates/practice';
import type { SchoolClass } from '../../engine/people/people';
import type { Pack } from '../../games/words/packs/pack-record';
import type { Report } from '../../shared/reports/report-record';
import { Bullets } from '../../shared/ui/layout';
import { useMessages } from './messages';

interface ContentsProps {
  classes: SchoolClass[];
  practice: Practice[];
  packs: Pack[];
  reports: Report[];
  scores: number;
}

/** What a device or a backup holds. */
export function Contents({
  classes,
  practice,
  packs,
  reports,
  scores,
}: ContentsProps): ReactElement {
  const t = useMessages().backup;
  const classLines = classes.map(({ id, name, people }) =>
    t.classLine(
      name,
      people.length,
      people.filter(({ photoId }) => photoId).length,
      practice.find((history) => history.id === id)?.memories.length ?? 0,
    ),
  );
  return (
    <Bullets
      items={[
        ...(classes.length > 0 ? classLines : [t.noClasses]),
        t.packs(packs.length),
        ...(reports.length > 0 ? [t.reports(reports.length)] : []),
        t.scores(scores),
        t.theRest,
      ]}
    />
  );
}
