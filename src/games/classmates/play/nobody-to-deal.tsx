import type { ReactElement } from 'react';
import type { SchoolClass } from '../../../engine/people';
import type { ClassMode } from '../../../engine/settings';
import { useMessages } from '../../../i18n/messages';
import { ButtonLink } from '../../../ui/button';
import { Middle, Panel } from '../../../ui/layout';
import { ClassmatesSign } from '../../../ui/signs/classmates-sign';
import { Screen } from '../../../widgets/screen';

export function NobodyToDeal({
  schoolClass: { id, people },
  mode,
}: {
  schoolClass: SchoolClass;
  mode: ClassMode;
}): ReactElement {
  const t = useMessages().classmates;
  const { title, detail } = people.some(({ photoId }) => photoId)
    ? t.cannotDeal[mode === 'pick' ? mode : 'hangman']
    : t.noPhotos;
  return (
    <Screen title={t.modes[mode].title} accent="pink" back={`/classmates/${id}`}>
      <Middle>
        <Panel centred accent="pink" heading={title}>
          <div style={{ width: '12rem' }}>
            <ClassmatesSign />
          </div>
          <p>{detail}</p>
          <ButtonLink look="primary" icon="camera" to={`/classmates/${id}/add`}>
            {t.addPhotos}
          </ButtonLink>
        </Panel>
      </Middle>
    </Screen>
  );
}
