import { useLingui } from '@lingui/react/macro';
import { useMemo, useState, type ReactElement } from 'react';
import { entryKey, labelOf } from '@/engine/study/cards';
import { MAX_HOMEWORK_WORDS } from '@/records/homework/homework-record';
import type { Pack } from '@/records/packs/pack-record';
import { Checkboxes } from '@/shared/forms/checkboxes';
import { Button } from '@/shared/ui/button';
import { Disclosure } from '@/shared/ui/disclosure';
import { Row } from '@/shared/ui/layout';

interface WordPickerProps {
  pack: Pack;
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

const AT_ONCE = 200;

export function WordPicker({ pack, chosen, onChange }: WordPickerProps): ReactElement {
  const { t } = useLingui();
  const entries = useMemo(() => new Map(pack.entries.map((one) => [entryKey(one), one])), [pack]);
  const words = [...entries.keys()];
  const [shown, show] = useState(AT_ONCE);
  return (
    <Disclosure title={t`Words: ${{ chosen: chosen.length }} of ${{ of: words.length }}`}>
      <Row>
        <Button onClick={() => onChange(words.slice(0, MAX_HOMEWORK_WORDS))}>
          {words.length > MAX_HOMEWORK_WORDS ? t`The first ${MAX_HOMEWORK_WORDS}` : t`All`}
        </Button>
        <Button onClick={() => onChange([])}>{t({ context: 'no words', message: `None` })}</Button>
      </Row>
      <Checkboxes
        label={t`Choose up to ${MAX_HOMEWORK_WORDS}`}
        options={words.slice(0, shown)}
        nameOf={(word) => labelOf(entries.get(word) ?? { word, hint: '' })}
        chosen={chosen}
        isDisabled={() => chosen.length >= MAX_HOMEWORK_WORDS}
        onChange={onChange}
      />
      {shown < words.length && (
        <Button onClick={() => show(shown + AT_ONCE)}>{t`Show more`}</Button>
      )}
    </Disclosure>
  );
}
