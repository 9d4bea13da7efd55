import { useMemo, type ReactElement } from 'react';
import { useWayNames } from '../../games/words/learn/way-names';
import { Cutouts, Paper, Sheet } from '../../shared/paper/paper';
import { PrintedReport } from '../../shared/reports/printed-report';
import { Screen } from '../../shared/screen/screen';
import { joinAddress, spacedCode } from '../../shared/sharing/address';
import { MAX_QR_LENGTH, QrCode } from '../../shared/sharing/qr-code';
import { useSiteAddress } from '../../shared/sharing/server-info';
import { Message } from '../../shared/ui/layout';
import styles from './homework.module.css';
import { pupilsLink } from './links';
import { useMessages } from './messages';
import { usePeopleOf } from './use-people';
import { withHomework } from './with-homework';

export const PrintScreen = withHomework(function Print({ report }): ReactElement {
  return (
    <Screen title={report.title} accent="orange" back={`/homework/${report.id}`}>
      <PrintedReport
        report={report}
        people={usePeopleOf(report.classId)}
        nameOfWay={useWayNames()}
      />
    </Screen>
  );
});

/** One page of slips, all alike, to print as many times as the class needs. */
export const SlipsScreen = withHomework(function Slips({ homework }): ReactElement {
  const { homework: t, sharing, common } = useMessages();
  const site = useSiteAddress();
  const link = useMemo(() => pupilsLink(site, homework), [site, homework]);
  const { id, code, assignment } = homework;
  const { title, dueAt } = assignment;
  // A link that holds the words makes a dense code, which has to be larger.
  const slips = code ? 10 : 4;
  return (
    <Screen title={t.slips} accent="orange" back={`/homework/${id}`}>
      {link.length > MAX_QR_LENGTH ? (
        <Message tone="warning">{t.tooLongForSlips}</Message>
      ) : (
        <Paper>
          <Sheet>
            <Cutouts across={2}>
              {Array.from({ length: slips }, (_, at) => (
                <li key={at} className={code ? styles.slip : styles.largeSlip}>
                  <QrCode text={link} label={sharing.qr} />
                  <div>
                    <b>{title}</b>
                    {dueAt !== null && <p>{t.due(common.date(dueAt))}</p>}
                    <p>{code ? t.scanOrType(joinAddress(site)) : t.scanToStart}</p>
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
