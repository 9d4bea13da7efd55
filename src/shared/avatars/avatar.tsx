import { memo, type ReactElement } from 'react';
import { studentOf, type AvatarCode } from './avatar-code';
import { StudentArt, type StudentArtProps } from './student-art';

interface AvatarProps extends Partial<Omit<StudentArtProps, 'student'>> {
  code: AvatarCode;
}

/** A player's own student at a desk. It fills a square, and is hidden from screen readers. */
export const Avatar = memo(function Avatar({ code, look = 1, ...rest }: AvatarProps): ReactElement {
  return <StudentArt student={studentOf(code)} look={look} {...rest} />;
});
