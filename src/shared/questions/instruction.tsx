import type { ReactElement } from 'react';
import { ReadAloud } from '@/shared/sound/read-aloud';

/** A board's heading, which says what to do. */
export function Instruction({ id, children }: { id?: string; children: string }): ReactElement {
  return (
    <ReadAloud text={children}>
      <h2 id={id}>{children}</h2>
    </ReadAloud>
  );
}
