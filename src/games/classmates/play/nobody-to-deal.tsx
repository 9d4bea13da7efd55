import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { SchoolClass } from '@/engine/people/people';
import type { ClassMode } from '@/engine/settings';
import { Screen } from '@/shared/screen/screen';
import { ButtonLink } from '@/shared/ui/button';
import { Middle, Panel } from '@/shared/ui/layout';
import { ClassmatesSign } from '../classmates-sign';
import { useModeTexts } from '../mode-texts';

export function NobodyToDeal({
  schoolClass: { id, people },
  mode,
}: {
  schoolClass: SchoolClass;
  mode: ClassMode;
}): ReactElement {
  const { t } = useLingui();
  const classmatesCannotDeal = {
    pick: {
      title: t`One more face, please`,
      detail: t`Pick the face needs photos of two people with different names.`,
    },
    hangman: {
      title: t`No names to spell`,
      detail: t`Nobody with a photo has a name that these keys can spell.`,
    },
  };
  const modeTexts = useModeTexts();
  const faceless = people.some(({ photoId }) => photoId)
    ? classmatesCannotDeal[mode === 'pick' ? mode : 'hangman']
    : {
        title: t`No photos yet`,
        detail: t`The games need faces, and nobody in this class has a photo. One is enough to start.`,
      };
  const voiceless = {
    title: t`No greetings yet`,
    detail: t`Record one in a person’s details, on the page of your own class, or let pupils do it under Complete your profile. One is enough to start.`,
  };
  const { title, detail } = mode === 'voice' ? voiceless : faceless;
  return (
    <Screen title={modeTexts[mode].title} accent="pink" back={`/classmates/${id}`}>
      <Middle>
        <Panel centred accent="pink" heading={title}>
          <div style={{ width: '12rem' }}>
            <ClassmatesSign />
          </div>
          <p>{detail}</p>
          {mode === 'voice' ? (
            <ButtonLink look="primary" to={`/classmates/${id}`}>{t`Back to the class`}</ButtonLink>
          ) : (
            <ButtonLink
              look="primary"
              icon="camera"
              to={`/classmates/${id}/add`}
            >{t`Add photos`}</ButtonLink>
          )}
        </Panel>
      </Middle>
    </Screen>
  );
}
