import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { usePeopleOf } from '@/records/classes/use-people';
import { PrintedReport } from '@/records/results/printed-report';
import { useFormats } from '@/shared/i18n/formats';
import { Cutouts, Paper, Sheet } from '@/shared/paper/paper';
import { hasPictures } from '@/shared/pictures/picture-ids';
import { useWayNames } from '@/shared/questions/way-names';
import { Screen } from '@/shared/screen/screen';
import { joinAddress, spacedCode } from '@/shared/sharing/address';
import { MAX_QR_LENGTH, QrCode } from '@/shared/sharing/qr-code';
import { useSiteAddress } from '@/shared/sharing/server-info';
import { Message } from '@/shared/ui/layout';
import styles from '../homework.module.css';
import { usePupilsLink } from './use-pupils-link';
import { withHomework } from './with-homework';

export const PrintReportScreen = withHomework(function Print({ homework, report }): ReactElement {
  return (
    <Screen title={report.title} accent="orange" back={`/homework/${report.id}`}>
      <PrintedReport
        report={report}
        forWhom={homework.assignment.forWhom}
        people={usePeopleOf(report.classId)}
        nameOfWay={useWayNames()}
      />
    </Screen>
  );
});

/** One page of the link, to cut up, and to print as many times as the class needs. */
export const PrintLinkScreen = withHomework(function PrintLink({ homework, report }): ReactElement {
  const { t } = useLingui();
  const { formatDate } = useFormats();
  const site = useSiteAddress();
  const { link, carries, assignments } = usePupilsLink({ homework, report });
  const { id, isPersonal, assignment } = homework;
  const code = isPersonal ? null : homework.code;
  const { dueAt } = assignment;
  const [title, forWhom] =
    carries.length > 1
      ? [t`Homework`, carries.map(({ name }) => name).join('; ')]
      : [assignment.title, assignment.forWhom];
  // A link that holds the words makes a dense code, which has to be larger.
  const slips = code ? 10 : 4;
  return (
    <Screen title={t`Print the link`} accent="orange" back={`/homework/${id}`}>
      {!homework.code && hasPictures(assignments) && (
        <Message tone="warning">{t`The link below cannot carry pictures. It has their descriptions in their place.`}</Message>
      )}
      {link.length > MAX_QR_LENGTH ? (
        <Message tone="warning">{t`This homework is too long for a QR code that a phone can read. Send the link instead, or set fewer words.`}</Message>
      ) : (
        <Paper>
          <Sheet>
            <Cutouts across={2}>
              {Array.from({ length: slips }, (_, at) => (
                <li key={at} className={code ? styles.slip : styles.largeSlip}>
                  <QrCode text={link} label={t`QR code`} />
                  <div>
                    <b>{title}</b>
                    {forWhom && <p>{forWhom}</p>}
                    {dueAt !== null && <p>{t`Due ${{ date: formatDate(dueAt) }}`}</p>}
                    <p>
                      {code
                        ? t`Scan, or go to ${{ address: joinAddress(site) }} and type:`
                        : t`Scan this to start.`}
                    </p>
                    {code && <strong>{spacedCode(code)}</strong>}
                  </div>
                </li>
              ))}
            </Cutouts>
          </Sheet>
        </Paper>
      )}
    </Screen>
  );
});
