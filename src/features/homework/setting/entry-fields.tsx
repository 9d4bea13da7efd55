import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { replacedAt } from '@/engine/collections';
import type { LanguageTag } from '@/engine/languages';
import type { PackEntry } from '@/engine/study/cards';
import { MAX_HINT_LENGTH, MAX_WORD_LENGTH } from '@/engine/study/entry-schema';
import { MAX_HOMEWORK_WORDS, type PlacedEntry } from '@/records/homework/homework-record';
import { Field } from '@/shared/forms/field';
import { Button, IconButton } from '@/shared/ui/button';
import { Row } from '@/shared/ui/layout';
import styles from '../homework.module.css';

interface EntryFieldsProps {
  rows: PlacedEntry[];
  language: LanguageTag;
  onChange: (rows: PlacedEntry[]) => void;
}

/** A homework's words and hints. All else about an entry is corrected in its pack. */
export function EntryFields({ rows, language, onChange }: EntryFieldsProps): ReactElement {
  const { t } = useLingui();
  return (
    <>
      <ol className={styles.entries}>
        {rows.map((row, at) => {
          const number = at + 1;
          const change = (more: Partial<PackEntry>): void =>
            onChange(replacedAt(rows, at, { ...row, entry: { ...row.entry, ...more } }));
          return (
            <li key={at}>
              <Field
                bare
                label={t`Word ${number}`}
                lang={language}
                dir="auto"
                autoCapitalize="off"
                maxLength={MAX_WORD_LENGTH}
                value={row.entry.word}
                onChange={(word) => change({ word })}
              />
              <Field
                bare
                label={t`Hint ${number}`}
                placeholder={t`Hint`}
                dir="auto"
                maxLength={MAX_HINT_LENGTH}
                value={row.entry.hint}
                onChange={(hint) => change({ hint })}
              />
              <IconButton
                data-once
                icon="trash"
                label={t`Remove word ${number}`}
                onClick={() => onChange(rows.filter((other) => other !== row))}
              />
            </li>
          );
        })}
      </ol>
      {rows.length < MAX_HOMEWORK_WORDS && (
        <Row>
          <Button
            icon="plus"
            onClick={() => onChange([...rows, { entry: { word: '', hint: '' } }])}
          >{t`Add a word`}</Button>
        </Row>
      )}
    </>
  );
}
