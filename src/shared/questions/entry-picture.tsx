import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { EntryImage } from '@/engine/study/entry-image';
import { addressOf } from '@/shared/pictures/photo-address';
import styles from './entry-picture.module.css';

/** For a crowded network, or a picture that her copy has still to bring. */
const RETRIES = 5;

/** Its height is `--picture-height` whether or not it has come, so nothing moves when it does. */
export function EntryPicture({ image }: { image: EntryImage }): ReactElement {
  const { t } = useLingui();
  const { data: address, failureCount } = useQuery({
    queryKey: ['picture', image.id],
    queryFn: async () =>
      addressOf(await (await import('@/shared/pictures/find-picture')).findPicture(image)),
    retry: RETRIES,
  });
  const description = image.description || t`A picture with no description`;
  return (
    <span className={styles.picture}>
      {address ? (
        <img src={address} alt={description} draggable={false} />
      ) : (
        <span className={failureCount > 0 ? styles.missing : 'visually-hidden'} dir="auto">
          {description}
        </span>
      )}
    </span>
  );
}
