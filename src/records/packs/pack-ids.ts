/** A starter pack comes with the game: it is never stored, edited or deleted. */
export const isStarter = (id: string): boolean => id.startsWith('starter-');

/** A bundled list, played as a pack. */
export const isCategory = (id: string): boolean => id.startsWith('category-');

/** The words that homework has left with one child. They are no part of a teacher's packs. */
export const isFromHomework = (id: string): boolean => id.startsWith('homework-');

export const homeworkPackId = (pupilId: string, homeworkId: string): string =>
  `homework-${pupilId}-${homeworkId}`;

export const isHerHomework = (id: string, pupil?: { id: string }): boolean =>
  pupil !== undefined && id.startsWith(homeworkPackId(pupil.id, ''));

export const isOpenTo = (id: string, pupil?: { id: string }): boolean =>
  !isFromHomework(id) || isHerHomework(id, pupil);
