import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { Message } from '@/shared/ui/layout';
import { MAX_LINK_LENGTH, SAFE_LINK_LENGTH } from './link';
import { ShareLink, type ShareLinkProps } from './share';

interface LongLinkProps extends ShareLinkProps {
  leavesOutPictures?: boolean;
  /** A file, or a short link. */
  instead: ReactNode;
}

export const linkWillDo = (link: string, leavesOutPictures = false): boolean =>
  link.length <= SAFE_LINK_LENGTH && !leavesOutPictures;

/** A link that holds its own data. Where that falls short it says so, and offers something else first. */
export function LongLink({ leavesOutPictures, instead, ...share }: LongLinkProps): ReactElement {
  const { t } = useLingui();
  const { link } = share;
  if (linkWillDo(link, leavesOutPictures)) return <ShareLink {...share} />;
  const opens = link.length <= MAX_LINK_LENGTH;
  const faults = [
    leavesOutPictures &&
      t`The link below cannot carry pictures. It has their descriptions in their place.`,
    !linkWillDo(link) && t`The link below is too long for Google Classroom and some mail programs.`,
  ];
  return (
    <>
      {instead}
      <Message tone="warning">
        {opens
          ? faults.filter(Boolean).join(' ')
          : t`This is too long for a link that holds it all.`}
      </Message>
      {opens && <ShareLink {...share} qrOpen={false} />}
    </>
  );
}
