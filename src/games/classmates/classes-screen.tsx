import type { ReactElement } from 'react';
import { useMessages } from '../../i18n/messages';
import { useClasses } from '../../state/classes';
import { Aside, Bullets, Columns, Panel } from '../../ui/layout';
import { Marquee } from '../../ui/marquee';
import { ClassmatesSign } from '../../ui/signs/classmates-sign';
import { Tile, Tiles } from '../../ui/tiles';
import { BackupReminder } from '../../widgets/backup-reminder';
import { Screen } from '../../widgets/screen';
import { UnsavedWork } from '../../widgets/unsaved-work';
import { UpdateOffer } from '../../widgets/update-offer';
import styles from './classes-screen.module.css';
import { Portrait } from './portrait';

const FACES_SHOWN = 5;

export function ClassesScreen(): ReactElement {
  const { classmates: t, menu } = useMessages();
  return (
    <Screen title={t.title} accent="pink">
      <Marquee sign={<ClassmatesSign />} title={t.title} tagline={t.blurb} />
      <UpdateOffer />
      <UnsavedWork under="/classmates/new" />
      <Tiles>
        {useClasses().map(({ id, name, people }) => (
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
      <BackupReminder />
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
