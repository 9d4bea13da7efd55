import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useEffect, useState, type ReactElement } from 'react';
import { hasServer } from '@/shared/browser/server';
import { Choices } from '@/shared/forms/choices';
import { FormDialog } from '@/shared/forms/form-dialog';
import { asStaff } from '@/shared/staff/as-staff';
import { ButtonLink } from '@/shared/ui/button';
import { Aside } from '@/shared/ui/layout';
import { canKeepFile, pickNewFile } from './file-picker';
import { keepCopy } from './key-actions';
import type { CopyPlace } from './key-save';
import { changeKeySave, keyStore } from './key-store';
import { offerToBrowser, OwnKey } from './own-key';
import { copyKeysOf, newKey } from './teacher-key';

const PLACES = {
  server: {
    name: msg`On the server`,
    detail: msg`When you press Done, an encrypted copy goes to this site’s server, which cannot read it. It keeps itself up to date.`,
  },
  file: {
    name: msg`In a file`,
    detail: msg`When you press Done, you choose where an encrypted copy is kept up to date. In OneDrive or Drive, two laptops can share it.`,
  },
  download: {
    name: msg`In my downloads`,
    detail: msg`An encrypted copy downloads when you press Done, and then when you save, at most once a day.`,
  },
};

/** Gives her a key, or shows the one that she has, and chooses where its copy is kept. */
export function KeepSafeDialog(): ReactElement {
  const { t } = useLingui();
  const kept = keyStore.use();
  const [key] = useState(() => kept.key ?? kept.offered ?? newKey());
  useEffect(() => void (kept.key ?? changeKeySave({ offered: key })), [kept.key, key]);
  const ownPlace = canKeepFile() ? 'file' : 'download';
  const [place, setPlace] = useState<CopyPlace>(
    hasServer && (kept.place ?? 'server') === 'server' ? 'server' : ownPlace,
  );

  async function keep(): Promise<boolean> {
    const handle = place === 'file' ? await pickNewFile(copyKeysOf(key).id) : undefined;
    // If she picks no file, she keeps the one that she had, or else the copy downloads.
    const chosen = place === 'file' && !handle && kept.place !== 'file' ? 'download' : place;
    await asStaff(() => keepCopy(key, { place: chosen, handle }));
    offerToBrowser(key);
    return true;
  }

  return (
    <FormDialog
      title={t`Keep your work safe`}
      submitLabel={t`Done`}
      unsaved={false}
      onSubmit={keep}
      onClose={() => changeKeySave({ step: 'met' })}
      otherActions={
        !kept.key && (
          <ButtonLink to="/data?key" onClick={() => changeKeySave({ step: 'met' })}>
            {t`I have a key`}
          </ButtonLink>
        )
      }
    >
      <p>{t`This key brings back your classes, packs and results on any device. Nobody can reset it, so keep it as you would a password.`}</p>
      <OwnKey value={key} />
      {hasServer && (
        <Choices<CopyPlace>
          label={t`Keep a copy`}
          options={['server', ownPlace]}
          nameOf={(option) => t(PLACES[option].name)}
          value={place}
          onChange={setPlace}
        />
      )}
      <Aside icon="lock">{t(PLACES[place].detail)}</Aside>
    </FormDialog>
  );
}
