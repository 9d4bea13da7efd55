import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { Field, Select } from '@/shared/forms/field';
import { Switch } from '@/shared/forms/switch';
import { SPACES } from '@/shared/tables/find-separator';
import styles from './pack-grid.module.css';

const SEPARATORS = {
  automatic: { mark: undefined, name: msg`Automatic` },
  tab: { mark: '\t', name: msg({ message: 'Tab', context: 'separator' }) },
  comma: { mark: ',', name: msg`Comma` },
  semicolon: { mark: ';', name: msg`Semicolon` },
  dash: { mark: ' - ', name: msg`Dash` },
  space: { mark: ' ', name: msg({ message: 'Space', context: 'separator' }) },
  spaces: { mark: SPACES, name: msg`Several spaces` },
  none: { mark: '\n', name: msg`None: one answer on each line` },
  other: { mark: '', name: msg`Another mark` },
};
const KINDS = Object.keys(SEPARATORS) as (keyof typeof SEPARATORS)[];

interface ReadingControlsProps {
  separator: string | undefined;
  hasHeader: boolean;
  onSeparator: (separator: string | undefined) => void;
  onHeader: (isOn: boolean) => void;
}

export function ReadingControls({
  separator,
  hasHeader,
  onSeparator,
  onHeader,
}: ReadingControlsProps): ReactElement {
  const { t } = useLingui();
  // The field stays while she types a mark that starts like a listed one.
  const [isTyping, setTyping] = useState(false);
  const listed = KINDS.find((one) => SEPARATORS[one].mark === separator);
  const kind = !listed || (isTyping && separator) ? 'other' : listed;
  return (
    <div className={styles.controls}>
      <Select
        label={t`Separator`}
        options={KINDS}
        nameOf={(one) => t(SEPARATORS[one].name)}
        value={kind}
        onChange={(chosen) => {
          setTyping(chosen === 'other');
          onSeparator(SEPARATORS[chosen].mark);
        }}
      />
      {kind === 'other' && (
        <Field
          label={t`Mark between columns`}
          maxLength={5}
          value={separator ?? ''}
          onChange={onSeparator}
        />
      )}
      <Switch label={t`First row is a header`} on={hasHeader} onChange={onHeader} />
    </div>
  );
}
