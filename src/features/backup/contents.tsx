import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { Practice } from '@/engine/classmates/practice';
import type { SchoolClass } from '@/engine/people/people';
import type { Pack } from '@/records/packs/pack-record';
import type { Report } from '@/records/results/report-record';
import { Bullets } from '@/shared/ui/layout';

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
  const { t } = useLingui();
  const classLines = classes.map(
    ({ id, name, people }) =>
      t`${name}: ${plural({ people: people.length }, { one: '# person', other: '# people' })}, ${plural({ photos: people.filter(({ photoId }) => photoId).length }, { one: '# photo', other: '# photos' })}, ${{ practised: practice.find((history) => history.id === id)?.memories.length ?? 0 }} practised`,
  );
  return (
    <Bullets
      items={[
        ...(classes.length > 0 ? classLines : [t`0 classes`]),
        t`${plural({ packs: packs.length }, { one: '# word pack', other: '# word packs' })}`,
        ...(reports.length > 0
          ? [
              t`${plural({ reports: reports.length }, { one: '# report', other: '# reports' })} of homework or rooms`,
            ]
          : []),
        t`${plural(scores, { one: '# score', other: '# scores' })}`,
        t`Settings, stars, statistics and games in progress`,
      ]}
    />
  );
}
