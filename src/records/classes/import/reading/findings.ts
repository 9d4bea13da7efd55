import type { LanguageTag } from '@/engine/languages';
import type { Person } from '@/engine/people/people';
import type { Photo } from '@/records/classes/class-record';
import type { RefusalReason } from '@/shared/files/refusal';
import type { IndexRow } from '../photos/index-file';
import type { ColumnMeaning, Roster } from '../roster/meanings';

export interface FoundList {
  id: string;
  file: string;
  roster: Roster;
  /** The meanings as the reader found them. The user may have changed the roster's since. */
  guessed: ColumnMeaning[];
  /** How a file that was not Unicode was read. */
  readAs?: { codePage: string; language: LanguageTag };
}

/** A photo file, or a place in a PDF roster, which may have a name and no picture. */
export interface FoundPhoto {
  id: string;
  path: string;
  /** Stored under the same id. */
  photo: Photo | null;
  name: string | null;
  caption: string[];
}

/** A class that someone saved as a file. */
export interface FoundClass {
  name: string;
  people: Person[];
  photos: Photo[];
}

export interface Skipped {
  file: string;
  reason: RefusalReason;
}

/** All that was read from the files that a user picked, before any of it is put together. */
export interface Findings {
  lists: FoundList[];
  photos: FoundPhoto[];
  classes: FoundClass[];
  index: IndexRow[];
  skipped: Skipped[];
}

export function joinFindings(...all: Partial<Findings>[]): Findings {
  return {
    lists: all.flatMap(({ lists = [] }) => lists),
    photos: all.flatMap(({ photos = [] }) => photos),
    classes: all.flatMap(({ classes = [] }) => classes),
    index: all.flatMap(({ index = [] }) => index),
    skipped: all.flatMap(({ skipped = [] }) => skipped),
  };
}

export function picturesIn({ photos, classes }: Findings): Photo[] {
  return [
    ...photos.flatMap(({ photo }) => photo ?? []),
    ...classes.flatMap((found) => found.photos),
  ];
}
