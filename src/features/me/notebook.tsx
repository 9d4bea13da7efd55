import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { withMissed } from '@/engine/words/journal';
import { journalStore, useJournal } from '@/records/journal/journal-store';
import { Meaning } from '@/shared/hangman/meaning';
import { NOTEBOOK } from '@/shared/settings/settings-save';
import { ButtonLink, IconButton } from '@/shared/ui/button';
import { Aside, Lines, Panel, Row } from '@/shared/ui/layout';
import { useKeptFocus } from './use-kept-focus';

export function Notebook(): ReactElement {
  const { t } = useLingui();
  const notebook = useJournal((journal) => journal.notebook);
  const panel = useKeptFocus(notebook.length, '[tabindex]');
  return (
    <Panel ref={panel} accent="cyan">
      <p
        tabIndex={-1}
      >{t`Each word that you miss, in any game or homework, is kept here until you know it.`}</p>
      {notebook.length === 0 ? (
        <Aside>{t`It is empty. No word has got away!`}</Aside>
      ) : (
        <>
          <Row>
            <ButtonLink look="primary" icon="bulb" to={`/learn/${NOTEBOOK}/practice`}>
              {t`Practise`}
            </ButtonLink>
            <ButtonLink icon="book" to={`/learn/${NOTEBOOK}`}>
              {t`Learn these words`}
            </ButtonLink>
          </Row>
          <Lines>
            {notebook.map((missed, at) => (
              // By place, so that the focus stays where it is when a word is forgotten.
              <li key={at}>
                <Meaning {...missed} />
                <IconButton
                  icon="close"
                  data-once
                  label={t`Forget ${{ word: missed.word }}`}
                  onClick={() =>
                    journalStore.update((journal) => withMissed(journal, missed, false))
                  }
                />
              </li>
            ))}
          </Lines>
        </>
      )}
    </Panel>
  );
}
