import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { allPupils } from '@/records/pupils/pupils';
import { DropZone } from '@/shared/forms/drop-zone';
import { Failure } from '@/shared/forms/failure';
import { useTask } from '@/shared/forms/task';
import { picturesFromFile } from '@/shared/pictures/travel';
import { Aside } from '@/shared/ui/layout';
import { readHomeworkFile } from '../homework-file';
import { Opening } from '../opening';
import { keepPictures } from './given-pictures';
import { ownInWeek, withId } from './own-homework';
import { receive } from './pupil-work';

/** The fragment of homework that came in a file is this, and then the ids of what it gave. */
export const FROM_FILE = '#file-';

async function openFile(file: File): Promise<string> {
  const { week, pictures } = await readHomeworkFile(file);
  const given = [
    ...week.homework.map((one) => withId(one)),
    ...allPupils().flatMap((pupil) => ownInWeek(week, pupil)),
  ];
  if (pictures.length > 0) await keepPictures(given, picturesFromFile(given, pictures));
  given.forEach(receive);
  return [...new Set(given.map(({ id }) => id))].join('-');
}

export function OpenFile(): ReactElement {
  const { t } = useLingui();
  const [, navigate] = useLocation();
  const opening = useTask(openFile, (ids) => navigate(`/h${FROM_FILE}${ids}`));
  return (
    <Opening>
      <DropZone
        label={t`Open a homework file`}
        detail={t`Choose the file from your teacher, or drop it here.`}
        accept=".json"
        onFiles={([file]) => file && opening.queue(file)}
      />
      <Failure error={opening.error} />
      <Aside>{t`No file? Then your link is cut short. Ask for it again, and open the whole of it.`}</Aside>
    </Opening>
  );
}
