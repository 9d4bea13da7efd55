import { startTransition, useState, type ReactElement } from 'react';
import { Button } from './button';
import { Row } from './layout';

const AT_FIRST = 6;

/** How much of a long list to read and show, and the means to show more. */
export function useHowMany(atFirst = AT_FIRST): [most: number, showMore: () => void] {
  const [most, setMost] = useState(atFirst);
  return [most, () => startTransition(() => setMost(most * 3))];
}

export function ShowOlder({
  label,
  onClick,
}: {
  label: string;
  onClick: () => void;
}): ReactElement {
  return (
    <Row>
      <Button onClick={onClick}>{label}</Button>
    </Row>
  );
}
