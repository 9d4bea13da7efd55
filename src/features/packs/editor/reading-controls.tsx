import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { replacedAt } from '@/engine/collections';
import type { Corrections, Reading } from '@/records/packs/reader/read-pack';
import { type Role, ROLES, swapRoles } from '@/records/packs/reader/row';
import { Select } from '@/shared/forms/field';
import { Switch } from '@/shared/forms/switch';
import { Button } from '@/shared/ui/button';
import { Message, Row } from '@/shared/ui/layout';
import { DOUBT_TEXTS } from './doubt-texts';
import styles from './pack-preview.module.css';

const ROLE_NAMES = {
  word: msg`Word`,
  hint: msg`Hint`,
  also: msg`Other answers`,
  sentence: msg`Sentence`,
  picture: msg`Emoji`,
  option: msg`Quiz option`,
  skip: msg`Not used`,
};

interface ReadingControlsProps {
  reading: Reading;
  corrections: Corrections;
  onCorrect: (corrections: Corrections) => void;
}

/** How the list was read, and the ways to change that. A list of bare words shows none of it. */
export function ReadingControls({
  reading,
  corrections,
  onCorrect,
}: ReadingControlsProps): ReactElement {
  const { t } = useLingui();
  const { entries, columns, doubt, hasSlashes, splitAtSpaces } = reading;
  const { swapped = false, splitAtSlashes = false } = corrections;
  const roles = columns.map(({ role }) => role);
  const setRoles = (next: Role[]): void => onCorrect({ roles: swapped ? swapRoles(next) : next });
  const hasColumns = columns.filter(({ samples }) => samples.length > 0).length > 1;
  const options = ROLES.filter((role) => role !== 'option' || columns.length > 3);

  return (
    <>
      {doubt && (
        <Message tone="warning">
          {t(DOUBT_TEXTS[doubt.taken].notice)}
          <Row>
            <Button onClick={() => setRoles(doubt.otherwise)}>
              {t(DOUBT_TEXTS[doubt.taken].otherwise)}
            </Button>
          </Row>
        </Message>
      )}
      {hasColumns && (
        <div className={styles.columns}>
          {columns.map(
            ({ name, role, samples }, at) =>
              samples.length > 0 && (
                <Select
                  key={at}
                  label={name || t`Column ${{ place: at + 1 }}`}
                  detail={samples.join(', ').slice(0, 100)}
                  options={options}
                  nameOf={(option) => t(ROLE_NAMES[option])}
                  value={role}
                  onChange={(chosen) => setRoles(replacedAt(roles, at, chosen))}
                />
              ),
          )}
        </div>
      )}
      {(swapped || roles.includes('hint') || entries.some(({ hint }) => hint)) && (
        <Row>
          <Button icon="retry" onClick={() => onCorrect({ swapped: !swapped })}>
            {t`Swap word and hint`}
          </Button>
        </Row>
      )}
      {hasSlashes && (
        <Switch
          label={t`Split words at a slash (/)`}
          on={splitAtSlashes}
          onChange={(on) => onCorrect({ splitAtSlashes: on })}
        />
      )}
      {splitAtSpaces !== null && (
        <Switch
          label={t`Split lines at spaces`}
          on={splitAtSpaces}
          onChange={(on) => onCorrect({ splitAtSpaces: on })}
        />
      )}
    </>
  );
}
