import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { withFaces, type SchoolClass } from '@/engine/people/people';
import type { ClassMode } from '@/engine/settings';
import { Screen } from '@/shared/screen/screen';
import { ButtonLink } from '@/shared/ui/button';
import { Middle, Panel } from '@/shared/ui/layout';
import { ClassmatesSign } from '../classmates-sign';
import { CLASS_MODE_NAMES } from '../mode-names';

const LACKS = {
  photos: {
    title: msg`No photos yet`,
    detail: msg`The games need faces, and nobody in this class has a photo. One is enough to start.`,
  },
  decoys: {
    title: msg`One more face, please`,
    detail: msg`Pick the face needs photos of two people with different names.`,
  },
  letters: {
    title: msg`No names to spell`,
    detail: msg`Nobody with a photo has a name that these keys can spell.`,
  },
  greetings: {
    title: msg`No greetings yet`,
    detail: msg`Record one in a person’s details, on the page of your own class, or let pupils do it under Complete your profile. One is enough to start.`,
  },
};

export interface ClassAndMode {
  schoolClass: SchoolClass;
  mode: ClassMode;
}

function lackOf({ schoolClass, mode }: ClassAndMode): keyof typeof LACKS {
  if (mode === 'voice') return 'greetings';
  if (withFaces(schoolClass).length === 0) return 'photos';
  return mode === 'pick' ? 'decoys' : 'letters';
}

export function NobodyToDeal({ schoolClass, mode }: ClassAndMode): ReactElement {
  const { t } = useLingui();
  const { title, detail } = LACKS[lackOf({ schoolClass, mode })];
  const back = `/classmates/${schoolClass.id}`;
  return (
    <Screen title={t(CLASS_MODE_NAMES[mode])} accent="pink" back={back}>
      <Middle>
        <Panel centred accent="pink" heading={t(title)}>
          <div style={{ width: '12rem' }}>
            <ClassmatesSign />
          </div>
          <p>{t(detail)}</p>
          {mode === 'voice' ? (
            <ButtonLink look="primary" to={back}>{t`Back to the class`}</ButtonLink>
          ) : (
            <ButtonLink look="primary" icon="camera" to={`${back}/add`}>{t`Add photos`}</ButtonLink>
          )}
        </Panel>
      </Middle>
    </Screen>
  );
}
