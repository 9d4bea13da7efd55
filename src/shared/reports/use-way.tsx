import { useState, type ReactElement } from 'react';
import { Choices } from '../forms/choices';
import { useMessages } from './messages';
import type { Report } from './report-record';

/** The way to play that is being looked at, and the control that changes it if there are several. */
export function useWay(
  { ways }: Report,
  nameOf: (way: string) => string,
): [way: string, chooser: ReactElement | null] {
  const t = useMessages().reports;
  const [way, setWay] = useState(ways[0] ?? '');
  return [
    way,
    ways.length > 1 ? (
      <Choices label={t.way} options={ways} nameOf={nameOf} value={way} onChange={setWay} />
    ) : null,
  ];
}
