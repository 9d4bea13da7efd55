import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Screen } from '@/shared/screen/screen';
import { Bullets, Panel } from '@/shared/ui/layout';

export function CreditsScreen(): ReactElement {
  const { t } = useLingui();
  const sections = [
    {
      heading: t`Inspired by`,
      items: [
        t`Neon Hangman, for a word game that glows.`,
        t`Hey! Wake Up!, for a classroom that will not stay awake.`,
        t`The classmate hangman of Relaciona, for learning names by playing.`,
        t`Kahoot and Blooket, for a class that plays as one. Spelling Shed, Wordwall and Quizlet, for one list played many ways.`,
      ],
    },
    {
      heading: t`Fonts`,
      items: [
        t`Monoton, by Vernon Adams. SIL Open Font License 1.1.`,
        t`VT323, by Peter Hull. SIL Open Font License 1.1.`,
        t`Andika, by SIL International. SIL Open Font License 1.1.`,
        t`Atkinson Hyperlegible Next, by the Braille Institute. SIL Open Font License 1.1.`,
        t`For Cyrillic and Arabic: Handjet, Rubik, Comfortaa, Baloo Bhaijaan 2 and Noto Naskh Arabic, each by its project’s authors. SIL Open Font License 1.1.`,
      ],
    },
    {
      heading: t`Art, sound and words`,
      items: [
        t`The demo class is drawn with Open Peeps, by Pablo Stanley (CC0 1.0), through DiceBear (MIT). Its pupils are made up.`,
        t`All other art and all sound were made for this game. MIT licence, like its code.`,
        t`The word lists, their hints and the translations are model-written.`,
        t`Spelling is checked against SCOWL, by Kevin Atkinson (its own permissive licence), and the Spanish dictionary of RLA-ES, by Santiago Bosio and others (GPL 3, LGPL 3 or MPL 1.1). Words are screened with Obscenity (MIT).`,
        t`The French dictionary is Grammalecte’s, by Olivier R. and others (MPL 2.0); the German one is igerman98, by Björn Jacke (GPL 2 or 3); and the Portuguese one is VERO, by Raimundo Moura and others (LGPL 3 or MPL 2.0).`,
        t`PDF rosters are read with pdf.js (Apache 2.0) and Adobe’s character maps (BSD).`,
        t`Answer cards carry AprilTag markers, by the University of Michigan (BSD). They are found with js-aruco2, by Damiano Falcioni and Juan Mellado (MIT), which draws on OpenCV (BSD).`,
      ],
    },
  ];
  return (
    <Screen title={t`Credits`} layout="narrow">
      {sections.map(({ heading, items }) => (
        <Panel key={heading} heading={heading}>
          <Bullets items={items} />
        </Panel>
      ))}
    </Screen>
  );
}
