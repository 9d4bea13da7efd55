import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { forgetWord, useJournal } from '@/records/journal/journal-store';
import { Meaning } from '@/shared/hangman/meaning';
import { Screen } from '@/shared/screen/screen';
import { NOTEBOOK } from '@/shared/settings/settings-save';
import { Button, ButtonLink, IconButton } from '@/shared/ui/button';
import { Aside, Lines, Panel, Row } from '@/shared/ui/layout';

export function NotebookScreen(): ReactElement {
  const { t } = useLingui();
  const notebook = useJournal((journal) => journal.notebook);

  const [, navigate] = useLocation();
  const name = t`Notebook`;
  return (
    <Screen title={name} accent="cyan" back="/words" layout="narrow">
      <Panel accent="cyan">
        <p>{t`Each word that you miss is kept here until you solve it.`}</p>
        {notebook.length === 0 ? (
          <Aside>{t`It is empty. No word has got away!`}</Aside>
        ) : (
          <>
            <Row>
              <Button
                look="primary"
                icon="play"
                onClick={() => navigate(`/learn/${NOTEBOOK}/hangman`)}
              >
                {t`Play`}
              </Button>
              <ButtonLink icon="book" to={`/learn/${NOTEBOOK}`}>
                {t`Learn these words`}
              </ButtonLink>
            </Row>
            <Lines>
              {notebook.map((secret) => (
                <li key={secret.language + secret.word}>
                  <Meaning {...secret} />
                  <IconButton
                    icon="close"
                    label={t`Forget ${{ word: secret.word }}`}
                    onClick={() => forgetWord(secret)}
                  />
                </li>
              ))}
            </Lines>
          </>
        )}
      </Panel>
    </Screen>
  );
}
