import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { SchoolClass } from '@/engine/people/people';
import { changeClass, isCurrent } from '@/records/classes/classes';
import { ConfirmButton } from '@/shared/forms/confirm-button';
import { Failure } from '@/shared/forms/failure';
import { useTask } from '@/shared/forms/task';
import { useFormats } from '@/shared/i18n/formats';
import { Button } from '@/shared/ui/button';
import { Message, Row } from '@/shared/ui/layout';

interface ArchiveButtonProps {
  schoolClass: SchoolClass;
  onArchived: () => void;
}

export function ArchiveButton({
  schoolClass,
  onArchived,
}: ArchiveButtonProps): ReactElement | null {
  const { t } = useLingui();
  return isCurrent(schoolClass) ? (
    <ConfirmButton
      icon={null}
      label={t`Archive`}
      question={t`${{ name: schoolClass.name }} will leave For teachers, Today and the forms. It keeps its pupils and its mark book, under Archived classes in Classmates.`}
      confirmLabel={t`Yes, archive it`}
      onConfirm={() =>
        changeClass(schoolClass.id, () => ({ archivedAt: Date.now() })).then(onArchived)
      }
    />
  ) : null;
}

export function ArchivedNote({ schoolClass }: { schoolClass: SchoolClass }): ReactElement | null {
  const { t } = useLingui();
  const { formatDate } = useFormats();
  const { id, archivedAt } = schoolClass;
  const bringing = useTask(() => changeClass(id, () => ({ archivedAt: undefined })));
  return archivedAt === undefined ? null : (
    <Message tone="warning">
      <p>{t`Archived on ${{ date: formatDate(archivedAt) }}`}</p>
      <Row>
        <Button onClick={bringing.start}>{t`Bring back`}</Button>
      </Row>
      <Failure error={bringing.error} />
    </Message>
  );
}
