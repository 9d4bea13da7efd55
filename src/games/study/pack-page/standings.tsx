import { msg, plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type PropsWithChildren, type ReactElement } from 'react';
import { groupBy } from '@/engine/collections';
import { standingOf, type Standing } from '@/engine/practice';
import { entryKey, labelOf, type PackEntry } from '@/engine/study/cards';
import { reverseKey, reviewsByWord } from '@/engine/study/pack-study';
import type { Pack } from '@/records/packs/pack-record';
import { useReviews } from '@/records/packs/progress';
import { lightToday, useSignOf, wallStore } from '@/records/wall/wall';
import { WAY_DETAILS } from '@/shared/questions/boards';
import { WordChips } from '@/shared/questions/word-chips';
import { NeonSign } from '@/shared/signs/neon-sign';
import { Button, ButtonLink } from '@/shared/ui/button';
import { Row } from '@/shared/ui/layout';
import styles from './standings.module.css';

const STANDING_NAMES = {
  new: msg({ context: 'words', message: `New` }),
  shaky: msg`Learning`,
  known: msg({ context: 'words', message: `Known` }),
};

const ORDER = ['new', 'shaky', 'known'] as const;
const ACCENTS = { new: 'cyan', shaky: 'orange', known: 'green' } as const;
const MOST_LISTED = 300;

function useStandings(
  { id, entries }: Pack,
  keyOf = entryKey,
): (standing: Standing) => PackEntry[] {
  const reviews = reviewsByWord(useReviews(id));
  const groups = groupBy(entries, (entry) => standingOf(reviews.get(keyOf(entry))));
  return (standing) => groups.get(standing) ?? [];
}

/** Its sign, and how many of a pack's words are new, being learnt and known. */
export function Standings({ pack }: { pack: Pack }): ReactElement {
  const { t } = useLingui();
  const wordsOf = useStandings(pack);
  const sign = useSignOf(pack.id);
  const { lit: litNow, brightness } = lightToday(pack, useReviews(pack.id));
  const lit = wallStore.use(({ signs }) =>
    Math.max(litNow, signs.find(({ packId }) => packId === pack.id)?.lit ?? 0),
  );
  return (
    <div className={styles.standings}>
      <NeonSign sign={sign} lit={lit} brightness={brightness} />
      <dl>
        {ORDER.map((standing) => (
          <div key={standing} data-accent={ACCENTS[standing]}>
            <dt>{t(STANDING_NAMES[standing])}</dt>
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

/** Recall's other directions. Meanings are counted apart from words. */
export function Directions({ pack }: { pack: Pack }): ReactElement {
  const { t } = useLingui();
  const meaningsOf = useStandings(pack, (entry) => reverseKey(entryKey(entry)));
  const [learning, known] = [meaningsOf('shaky').length, meaningsOf('known').length];
  return (
    <div className={styles.directions}>
      {(['reverse', 'both-ways'] as const).map((way) => (
        <ButtonLink key={way} to={`/learn/${pack.id}/${way}`}>
          {t(WAY_DETAILS[way].title)}
        </ButtonLink>
      ))}
      {learning + known > 0 && <p>{t`Meanings: ${learning} being learnt, ${known} known`}</p>}
    </div>
  );
}

/** The words themselves, which are on the page only once they have been asked for. Its children are other buttons. */
export function WordsByStanding({
  pack,
  children,
}: PropsWithChildren<{ pack: Pack }>): ReactElement {
  const { t } = useLingui();
  const [shown, setShown] = useState(false);
  const wordsOf = useStandings(pack);
  return (
    <>
      <Row>
        {children}
        <Button icon="book" aria-expanded={shown} onClick={() => setShown(!shown)}>
          {shown ? t`Hide the words` : t`Show the words`}
        </Button>
      </Row>
      {ORDER.filter((standing) => shown && wordsOf(standing).length > 0).map((standing) => (
        <section key={standing} className={styles.words} data-accent={ACCENTS[standing]}>
          <h2>{t(STANDING_NAMES[standing])}</h2>
          <WordChips
            words={wordsOf(standing)
              .slice(0, MOST_LISTED)
              .map((entry) => ({ language: pack.language, ...entry, word: labelOf(entry) }))}
          />
          {wordsOf(standing).length > MOST_LISTED && (
            <p>{t`And ${plural({ words: wordsOf(standing).length - MOST_LISTED }, { one: '# more word', other: '# more words' })}.`}</p>
          )}
        </section>
      ))}
    </>
  );
}
