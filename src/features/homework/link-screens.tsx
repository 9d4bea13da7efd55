import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Redirect } from 'wouter';
import { reportLinkFormat, resultLinkFormat, type ResultLink } from '@/records/homework/formats';
import { useHomework } from '@/records/homework/homework';
import { fingerprintOf, keysOf } from '@/shared/boxes/box-keys';
import { Refusal } from '@/shared/files/refusal';
import { useFragment } from '@/shared/sharing/use-fragment';
import { ButtonLink } from '@/shared/ui/button';
import { Message } from '@/shared/ui/layout';
import { fileResultLinks } from './collecting/file-results';
import { fetchHomework } from './collecting/recovery';
import { Opening } from './opening';

/** The screens that a link opens on the teacher's device. */

export function PrivateLinkScreen(): ReactElement {
  const link = useFragment(reportLinkFormat);
  if (!link) return <Redirect replace to="/teacher" />;
  return link instanceof Refusal ? <Opening error={link} /> : <FetchReport seed={link.seed} />;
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
  const link = useFragment(resultLinkFormat);
  if (!link) return <Redirect replace to="/teacher" />;
  return link instanceof Refusal ? <Opening error={link} /> : <FileResult link={link} />;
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
  const tally = data?.get(link.homeworkId);

  if (!here)
    return (
      <Opening heading={t`A sealed result`}>
        <p>{t`It opens only where the homework was set. Pupils: send this link to your teacher. Teachers: paste it into Add results there, or bring your work here with your key, under Your data.`}</p>
      </Opening>
    );
  if (!tally) return <Opening error={error} onRetry={refetch} />;
  return (
    <Opening heading={here.report.title}>
      <Message tone={tally.setAside > 0 ? 'bad' : 'good'}>
        {tally.setAside > 0
          ? t`${plural({ results: 1 }, { one: '# result was', other: '# results were' })} set aside: cut short, damaged, or not for your homework.`
          : tally.added > 0
            ? t`${plural({ results: 1 }, { one: '# result', other: '# results' })} added.`
            : tally.removed > 0
              ? t`${plural({ results: 1 }, { one: '# result that you removed stays', other: '# results that you removed stay' })} out.`
              : t`${plural({ results: 1 }, { one: '# result was', other: '# results were' })} already in.`}
      </Message>
      <ButtonLink look="primary" icon="chart" to={`/homework/${link.homeworkId}`}>
        {t`Open the report`}
      </ButtonLink>
    </Opening>
  );
}
