import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { fingerprintOf } from '@/shared/boxes/box-keys';
import { DropZone } from '@/shared/forms/drop-zone';
import { Failure } from '@/shared/forms/failure';
import { useTask } from '@/shared/forms/task';
import { Aside } from '@/shared/ui/layout';
import { readHomeworkFile } from '../homework-file';
import { Opening } from '../opening';
import { keepPictures } from './given-pictures';
import { receive } from './pupil-work';

/** The fragment of homework that came in a file is this, and then its id. */
export const FROM_FILE = '#file-';

async function openFile(file: File): Promise<string> {
  const { assignment, pictures } = await readHomeworkFile(file);
  const id = fingerprintOf(assignment.publicKey);
  if (pictures.length > 0) await keepPictures(assignment, pictures);
  receive({ id, assignment, box: null });
  return id;
}

export function OpenFile(): ReactElement {
  const { t } = useLingui();
  const [, navigate] = useLocation();
  const opening = useTask(openFile, (id) => navigate(`/h${FROM_FILE}${id}`));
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
