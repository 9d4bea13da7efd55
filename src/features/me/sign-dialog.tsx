import { useLingui } from '@lingui/react/macro';
import { useId, type ReactElement } from 'react';
import type { WallSign } from '@/records/wall/use-wall';
import { NeonSign } from '@/shared/signs/neon-sign';
import { SIGN_IDS, type SignId } from '@/shared/signs/sign-ids';
import { SIGN_NAMES } from '@/shared/signs/sign-names';
import { Button, ButtonLink } from '@/shared/ui/button';
import { Dialog } from '@/shared/ui/dialog';
import { Row } from '@/shared/ui/layout';
import styles from './looks.module.css';

interface SignDialogProps {
  hung: WallSign;
  onChoose: (sign: SignId) => void;
  onMove: () => void;
  onClose: () => void;
}

export function SignDialog({ hung, onChoose, onMove, onClose }: SignDialogProps): ReactElement {
  const { t } = useLingui();
  const group = useId();
  const { packId, name, hasPack, due, lit } = hung;
  return (
    <Dialog title={name} onClose={onClose}>
      <Row>
        {hasPack && (due > 0 || lit < 1) && (
          <ButtonLink look="primary" accent="green" icon="bulb" to={`/learn/${packId}/practice`}>
            {t`Light it up`}
          </ButtonLink>
        )}
        {hasPack && (
          <ButtonLink accent="cyan" icon="play" to={`/learn/${packId}`}>
            {t`Play`}
          </ButtonLink>
        )}
        <Button accent="yellow" icon="expand" onClick={onMove}>
          {t({ context: 'a sign on the wall', message: `Move` })}
        </Button>
      </Row>
      <fieldset className={styles.part}>
        <legend>{t`Choose its sign`}</legend>
        {SIGN_IDS.map((sign) => (
          <label key={sign} title={t(SIGN_NAMES[sign])} data-chosen={sign === hung.sign}>
            <input
              type="radio"
              name={group}
              aria-label={t(SIGN_NAMES[sign])}
              checked={sign === hung.sign}
              onChange={() => onChoose(sign)}
            />
            <NeonSign sign={sign} lit={1} />
          </label>
        ))}
      </fieldset>
    </Dialog>
  );
}
