import { useState, type ReactElement } from 'react';
import { MAX_HOMEWORK_WORDS } from '../../../games/words/homework/homework-record';
import { Button } from '../../../shared/ui/button';
import { Disclosure } from '../../../shared/ui/disclosure';
import { Row } from '../../../shared/ui/layout';
import { useMessages } from '../messages';
import { Checkboxes } from './checkboxes';

interface WordPickerProps {
  words: string[];
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

const AT_ONCE = 200;

export function WordPicker({ words, chosen, onChange }: WordPickerProps): ReactElement {
  const t = useMessages().homework;
  const [shown, show] = useState(AT_ONCE);
  return (
    <Disclosure title={t.wordsChosen(chosen.length, words.length)}>
      <Row>
        <Button onClick={() => onChange(words.slice(0, MAX_HOMEWORK_WORDS))}>
          {words.length > MAX_HOMEWORK_WORDS ? t.chooseFirst(MAX_HOMEWORK_WORDS) : t.chooseAll}
        </Button>
        <Button onClick={() => onChange([])}>{t.chooseNone}</Button>
      </Row>
      <Checkboxes
        label={t.wordsUpTo(MAX_HOMEWORK_WORDS)}
        options={words.slice(0, shown)}
        nameOf={(word) => word}
        chosen={chosen}
        isDisabled={() => chosen.length >= MAX_HOMEWORK_WORDS}
        onChange={onChange}
      />
      {shown < words.length && <Button onClick={() => show(shown + AT_ONCE)}>{t.moreWords}</Button>}
    </Disclosure>
  );
}
