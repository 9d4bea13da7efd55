import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { isCurrent, isOwnClass, useClasses } from '@/records/classes/classes';
import { DEMO_ID } from '@/records/classes/demo-class';
import { Portrait } from '@/records/classes/portrait';
import { KeyStep } from '@/records/copies/key-step';
import { useFormats } from '@/shared/i18n/formats';
import { Screen } from '@/shared/screen/screen';
import { UpdateOffer } from '@/shared/screen/update-offer';
import { UnsavedWork } from '@/shared/storage/unsaved-work';
import { ButtonLink } from '@/shared/ui/button';
import { Disclosure } from '@/shared/ui/disclosure';
import { Bullets, Columns, Panel } from '@/shared/ui/layout';
import { Marquee } from '@/shared/ui/marquee';
import { Tile, Tiles } from '@/shared/ui/tiles';
import styles from './classes-screen.module.css';
import { CLASSMATES_RULES, CLASSMATES_TIPS } from './classmates-rules';
import { ClassmatesSign } from './classmates-sign';
import { importRoute, useWaitingImport } from './import/import-drafts';

const FACES_SHOWN = 5;

export function ClassesScreen(): ReactElement {
  const { t } = useLingui();
  const { formatDate } = useFormats();
  const all = useClasses();
  const [classes, archived] = [all.filter(isCurrent), all.filter((one) => !isCurrent(one))];
  const hasOwn = classes.some(isOwnClass);
  return (
    <Screen title={t`Classmates`} accent="pink">
      <Marquee
        sign={<ClassmatesSign />}
        title={t`Classmates`}
        tagline={t`See a face, guess the name. Learn your whole class.`}
      >
        {!hasOwn && (
          <ButtonLink look="big" icon="play" to={`/classmates/${DEMO_ID}/hangman`}>
            {t`Play`}
          </ButtonLink>
        )}
      </Marquee>
      <UpdateOffer />
      <UnsavedWork routes={useWaitingImport(importRoute())} />
      <Tiles>
        {hasOwn && (
          <Tile
            to="/classmates/today"
            icon="calendar"
            accent="yellow"
            title={t`Today`}
            detail={t`The names to learn today, from all your classes.`}
          />
        )}
        {classes.map(({ id, name, people }) => (
          <Tile
            key={id}
            to={`/classmates/${id}`}
            title={name || t`Demo class`}
            detail={
              name
                ? t`${plural({ people: people.length }, { one: '# person', other: '# people' })}`
                : t`Twelve made-up pupils, ready to meet.`
            }
          >
            <div className={styles.faces}>
              {people.slice(0, FACES_SHOWN).map((person) => (
                <Portrait key={person.id} photoId={person.photoId} />
              ))}
            </div>
          </Tile>
        ))}
        <Tile
          to="/classmates/new"
          icon="plus"
          accent="green"
          title={t`New class`}
          detail={t`Bring your own class list and photos.`}
        />
      </Tiles>
      {archived.length > 0 && (
        <Disclosure title={`${t`Archived classes`} · ${archived.length}`}>
          <Tiles>
            {archived.map(({ id, name, archivedAt = 0 }) => (
              <Tile
                key={id}
                to={`/classmates/${id}`}
                title={name}
                detail={t`Archived on ${{ date: formatDate(archivedAt) }}`}
              />
            ))}
          </Tiles>
        </Disclosure>
      )}
      <KeyStep />
      <Columns>
        <Panel heading={t`How to play`}>
          <Bullets items={CLASSMATES_RULES.map((line) => t(line))} />
        </Panel>
        <Panel heading={t`Tips for guessing names`}>
          <Bullets items={CLASSMATES_TIPS.map((line) => t(line))} />
        </Panel>
      </Columns>
    </Screen>
  );
}
