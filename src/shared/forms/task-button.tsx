import type { ComponentProps, ReactElement } from 'react';
import { Button } from '@/shared/ui/button';
import { Row } from '@/shared/ui/layout';
import { Failure } from './failure';
import { useTask } from './task';

interface TaskButtonProps<Result> extends Omit<ComponentProps<typeof Button>, 'onClick'> {
  work: () => Result | Promise<Result>;
  onDone?: (result: Result) => unknown;
}

/** A button on a row of its own. It does its work once at a time, and says beneath if that fails. */
export function TaskButton<Result>({
  work,
  onDone,
  ...button
}: TaskButtonProps<Result>): ReactElement {
  const { start, busy, error } = useTask(work, onDone);
  return (
    <>
      <Row>
        <Button {...button} aria-disabled={busy} onClick={start} />
      </Row>
      <Failure error={error} />
    </>
  );
}
