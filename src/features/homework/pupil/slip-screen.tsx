import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useLayoutEffect, type ReactElement } from 'react';
import { Redirect } from 'wouter';
import { readSlipCode } from '@/engine/people/slip-code';
import { NameForm, SameName } from '@/records/pupils/name-form';
import { addPupil, choosePupil, giveSlip, pupilsNamed, usePupils } from '@/records/pupils/pupils';
import { slipLinkFormat, type Pupil } from '@/records/pupils/pupils-save';
import { keyOfSlip } from '@/records/pupils/slip-key';
import { Refusal } from '@/shared/files/refusal';
import { askToKeepData } from '@/shared/storage/persistence';
import { FromLink, Opening } from '../opening';

/** A pupil's slip adds her to this device. A code that was typed comes with no name. */
export function SlipScreen(): ReactElement {
  return (
    <FromLink format={slipLinkFormat} bareTo="/join">
      {(link) => {
        const code = readSlipCode(link.code);
        if (!code) return <Opening error={new Refusal('link-damaged')} />;
        return <AddPupil key={code} code={code} name={link.name} />;
      }}
    </FromLink>
  );
}

function AddPupil({ code, name }: { code: string; name: string }): ReactElement {
  const { t } = useLingui();
  const owner = usePupils().find(({ slips }) => slips.some((slip) => slip.code === code));
  const { data: key } = useQuery({
    queryKey: ['slip-key', code],
    queryFn: () => keyOfSlip(code),
    enabled: !owner,
  });

  function take(pupil: Pupil): void {
    if (key) giveSlip(pupil, { code, key });
    askToKeepData();
  }
  const isNew = name !== '' && !owner && pupilsNamed(name).length === 0;
  const add = useEffectEvent(() => pupilsNamed(name).length === 0 && take(addPupil(name)));
  useEffect(() => void (key && isNew && add()), [key, isNew]);

  useLayoutEffect(() => void (owner && choosePupil(owner)), [owner]);

  // The address is replaced, so that her code does not stay in it.
  if (owner) return <Redirect replace to="/pupil" />;
  if (!key || isNew) return <Opening />;
  return (
    <Opening heading={t`Your slip`}>
      {name ? (
        <SameName name={name} onPupil={take} />
      ) : (
        <NameForm
          detail={t`Your first name, so that you can find yourself on this device.`}
          onPupil={take}
        />
      )}
    </Opening>
  );
}
