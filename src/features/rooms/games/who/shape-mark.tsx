import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import type { Shape } from '@/engine/room/who/who-rules';
import type { Accent } from '@/shared/ui/accent';

export const SHAPE_MARKS: Record<Shape, { name: MessageDescriptor; accent: Accent; path: string }> =
  {
    triangle: { name: msg`Triangle`, accent: 'pink', path: 'M12 2.5 22.5 21h-21z' },
    circle: { name: msg`Circle`, accent: 'yellow', path: 'M12 2a10 10 0 1 0 .01 0z' },
    square: { name: msg`Square`, accent: 'green', path: 'M3 3h18v18H3z' },
    star: {
      name: msg`Star`,
      accent: 'cyan',
      path: 'm12 1.5 3.2 6.9 7.5.9-5.5 5.1 1.4 7.4L12 18.1l-6.6 3.7 1.4-7.4-5.5-5.1 7.5-.9z',
    },
  };

/** One of the four answers of Who is this? Its name stands beside it. */
export function ShapeMark({ shape }: { shape: Shape }): ReactElement {
  const { accent, path } = SHAPE_MARKS[shape];
  return (
    <svg viewBox="0 0 24 24" data-accent={accent} fill="var(--accent)" aria-hidden>
      <path d={path} />
    </svg>
  );
}
