import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Failure } from '@/shared/forms/failure';
import { useTask } from '@/shared/forms/task';
import { saveCsv } from '@/shared/tables/save-csv';
import { Button, ButtonLink } from '@/shared/ui/button';
import { Row } from '@/shared/ui/layout';

interface PrintOrExportProps {
  printAt: string;
  title: string;
  rowsOf: () => (string | number)[][];
}

export function PrintOrExport({ printAt, title, rowsOf }: PrintOrExportProps): ReactElement {
  const { t } = useLingui();
  const saving = useTask(() => saveCsv(title, rowsOf()));
  return (
    <Row>
      <ButtonLink icon="print" to={printAt}>{t`Print`}</ButtonLink>
      <Button icon="download" onClick={saving.start}>{t`Export as CSV`}</Button>
      <Failure error={saving.error} />
    </Row>
  );
}
