import type { ReactElement } from 'react';
import type { SchoolClass } from '../../../engine/people/people';
import type { ClassMode } from '../../../engine/settings';
import { Screen } from '../../../shared/screen/screen';
import { ButtonLink } from '../../../shared/ui/button';
import { Middle, Panel } from '../../../shared/ui/layout';
import { ClassmatesSign } from '../classmates-sign';
import { useMessages } from '../messages';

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
