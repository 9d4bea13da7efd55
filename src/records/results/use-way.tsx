import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { Choices } from '@/shared/forms/choices';
import type { Report } from './report-record';

/** The way to play that is being looked at, and the control that changes it if there are several. */
export function useWay(
  { ways }: Report,
  nameOf: (way: string) => string,
): [way: string, chooser: ReactElement | null] {
  const { t } = useLingui();
  const [way, setWay] = useState(ways[0] ?? '');
  return [
    way,
    ways.length > 1 ? (
      <Choices
        label={t`Way to play`}
        options={ways}
        nameOf={nameOf}
        value={way}
        onChange={setWay}
      />
    ) : null,
  ];
}
