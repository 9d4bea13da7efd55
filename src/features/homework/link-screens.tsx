import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Redirect } from 'wouter';
import { reportLinkFormat, resultLinkFormat, type ResultLink } from '@/records/homework/formats';
import { useHomework } from '@/records/homework/homework';
import { fingerprintOf, keysOf } from '@/shared/boxes/box-keys';
import { ButtonLink } from '@/shared/ui/button';
import { Added } from './collecting/add-results';
import { fileResultLinks } from './collecting/file-results';
import { fetchHomework } from './collecting/recovery';
import { FromLink, Opening } from './opening';

/** The screens that a link opens on the teacher's device. */

export function PrivateLinkScreen(): ReactElement {
  return (
    <FromLink format={reportLinkFormat} bareTo="/teacher">
      {({ seed }) => <FetchReport seed={seed} />}
    </FromLink>
  );
}

/** It replaces the address, so that the seed does not stay on show. */
function FetchReport({ seed }: { seed: string }): ReactElement {
  const here = useHomework(fingerprintOf(keysOf(seed).publicKey));
  const { error, refetch } = useQuery({
    queryKey: ['private-link', seed],
    queryFn: () => fetchHomework(seed),
    enabled: !here,
    gcTime: 0,
  });
  if (here) return <Redirect replace to={`/homework/${here.homework.id}`} />;
  return <Opening error={error} onRetry={refetch} />;
}

export function ResultLinkScreen(): ReactElement {
  return (
    <FromLink format={resultLinkFormat} bareTo="/teacher">
      {(link) => <FileResult link={link} />}
    </FromLink>
  );
}

function FileResult({ link }: { link: ResultLink }): ReactElement {
  const { t } = useLingui();
  const here = useHomework(link.homeworkId);
  const { data, error, refetch } = useQuery({
    queryKey: ['result-link', link.sealed],
    queryFn: () => fileResultLinks([link], link.homeworkId),
    enabled: here !== null,
    gcTime: 0,
  });

  if (!here)
    return (
      <Opening heading={t`A sealed result`}>
        <p>{t`It opens only where the homework was set. Pupils: send this link to your teacher. Teachers: paste it into Add results there, or bring your work here with your key, under Your data.`}</p>
      </Opening>
    );
  if (!data) return <Opening error={error} onRetry={refetch} />;
  return (
    <Opening heading={here.report.title}>
      <Added tallies={data} id={link.homeworkId} />
      <ButtonLink look="primary" icon="chart" to={`/homework/${link.homeworkId}`}>
        {t`Open the report`}
      </ButtonLink>
    </Opening>
  );
}
