import type { ReactElement } from 'react';
import { Screen } from '../../shared/screen/screen';
import { UpdateOffer } from '../../shared/screen/update-offer';
import { UnsavedWork } from '../../shared/storage/unsaved-work';
import { ButtonLink } from '../../shared/ui/button';
import { Aside, Bullets, Columns, Panel } from '../../shared/ui/layout';
import { Marquee } from '../../shared/ui/marquee';
import { Tile, Tiles } from '../../shared/ui/tiles';
import { ClassBackupReminder } from './class-backup-reminder';
import { isOwnClass, useClasses } from './classes';
import styles from './classes-screen.module.css';
import { ClassmatesSign } from './classmates-sign';
import { DEMO_ID } from './demo-class';
import { importRoute, useWaitingImport } from './import/import-drafts';
import { useMessages } from './messages';
import { Portrait } from './portrait';

const FACES_SHOWN = 5;

export function ClassesScreen(): ReactElement {
  const { classmates: t, common, menu } = useMessages();
  const classes = useClasses();
  const hasOwn = classes.some(isOwnClass);
  return (
    <Screen title={t.title} accent="pink">
      <Marquee sign={<ClassmatesSign />} title={t.title} tagline={t.blurb}>
        {!hasOwn && (
          <ButtonLink look="big" icon="play" to={`/classmates/${DEMO_ID}/hangman`}>
            {common.play}
          </ButtonLink>
        )}
      </Marquee>
      <UpdateOffer />
      <UnsavedWork routes={useWaitingImport(importRoute())} />
      <Tiles>
        {hasOwn && <Tile to="/classmates/today" icon="calendar" accent="yellow" {...t.today} />}
        {classes.map(({ id, name, people }) => (
          <Tile
            key={id}
            to={`/classmates/${id}`}
            title={name || t.demo}
            detail={name ? t.people(people.length) : t.demoDetail}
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
          title={t.newClass}
          detail={t.newClassDetail}
        />
      </Tiles>
      <ClassBackupReminder />
      <Aside icon="lock">{t.staysHere}</Aside>
      <Columns>
        <Panel heading={menu.help}>
          <Bullets items={t.rules} />
        </Panel>
        <Panel heading={t.tipsHeading}>
          <Bullets items={t.tips} />
        </Panel>
      </Columns>
    </Screen>
  );
}
