import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { Meaning } from '../../../shared/hangman/meaning';
import { Screen } from '../../../shared/screen/screen';
import { NOTEBOOK } from '../../../shared/settings/settings-save';
import { Button, ButtonLink, IconButton } from '../../../shared/ui/button';
import { Aside, Lines, Panel, Row } from '../../../shared/ui/layout';
import { forgetWord, useJournal } from './journal-store';
import { useMessages } from './messages';

export function NotebookScreen(): ReactElement {
  const { journal: t, words, common } = useMessages();
  const notebook = useJournal((journal) => journal.notebook);

  const [, navigate] = useLocation();
  const name = words.sources.notebook;
  return (
    <Screen title={name} accent="cyan" back="/words" layout="narrow">
      <Panel accent="cyan">
        <p>{t.notebookDetail}</p>
        {notebook.length === 0 ? (
          <Aside>{t.emptyNotebook}</Aside>
        ) : (
          <>
            <Row>
              <Button
                look="primary"
                icon="play"
                onClick={() => navigate(`/learn/${NOTEBOOK}/hangman`)}
              >
                {common.play}
              </Button>
              <ButtonLink icon="book" to={`/learn/${NOTEBOOK}`}>
                {t.learnThese}
              </ButtonLink>
            </Row>
            <Lines>
              {notebook.map((secret) => (
                <li key={secret.language + secret.word}>
                  <Meaning {...secret} />
                  <IconButton
                    icon="close"
                    label={t.forget(secret.word)}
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
