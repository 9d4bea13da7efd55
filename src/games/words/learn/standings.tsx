import { useState, type ReactElement } from 'react';
import { groupBy } from '../../../engine/collections';
import { standingOf, type Standing } from '../../../engine/practice';
import type { PackEntry } from '../../../engine/words/cards';
import { reviewsByWord } from '../../../engine/words/pack-study';
import { Button } from '../../../shared/ui/button';
import { Row } from '../../../shared/ui/layout';
import type { Pack } from '../packs/pack-record';
import { useMessages } from './messages';
import { useReviews } from './progress';
import styles from './standings.module.css';
import { WordChips } from './word-chips';

const ORDER = ['new', 'shaky', 'known'] as const;
const ACCENTS = { new: 'cyan', shaky: 'orange', known: 'green' } as const;
const MOST_LISTED = 300;

function useStandings({ id, entries }: Pack): (standing: Standing) => PackEntry[] {
  const reviews = reviewsByWord(useReviews(id));
  const groups = groupBy(entries, ({ word }) => standingOf(reviews.get(word)));
  return (standing) => groups.get(standing) ?? [];
}

/** How many of a pack's words are new, being learnt and known. */
export function Standings({ pack }: { pack: Pack }): ReactElement {
  const t = useMessages().learn;
  const wordsOf = useStandings(pack);
  return (
    <div className={styles.standings}>
      <dl>
        {ORDER.map((standing) => (
          <div key={standing} data-accent={ACCENTS[standing]}>
            <dt>{t.standings[standing]}</dt>
            <dd data-testid={`${standing}-words`}>{wordsOf(standing).length}</dd>
          </div>
        ))}
      </dl>
      <div className={styles.bar} aria-hidden>
        {ORDER.map((standing) => (
          <i
            key={standing}
            data-accent={ACCENTS[standing]}
            style={{ flexGrow: wordsOf(standing).length }}
          />
        ))}
      </div>
    </div>
  );
}

/** The words themselves, which are on the page only once they have been asked for. */
export function WordsByStanding({ pack }: { pack: Pack }): ReactElement {
  const { learn: t, packs } = useMessages();
  const [shown, setShown] = useState(false);
  const wordsOf = useStandings(pack);
  return (
    <>
      <Row>
        <Button icon="book" aria-expanded={shown} onClick={() => setShown(!shown)}>
          {shown ? t.hideWords : t.showWords}
        </Button>
      </Row>
      {ORDER.filter((standing) => shown && wordsOf(standing).length > 0).map((standing) => (
        <section key={standing} className={styles.words} data-accent={ACCENTS[standing]}>
          <h2>{t.standings[standing]}</h2>
          <WordChips
            words={wordsOf(standing)
              .slice(0, MOST_LISTED)
              .map((entry) => ({ language: pack.language, ...entry }))}
          />
          {wordsOf(standing).length > MOST_LISTED && (
            <p>{packs.andMore(wordsOf(standing).length - MOST_LISTED)}</p>
          )}
        </section>
      ))}
    </>
  );
}
