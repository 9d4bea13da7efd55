import type { Practice } from '@/engine/classmates/practice';
import { byId, union } from '@/engine/collections';
import { newPerson, photoIdsOf, type SchoolClass } from '@/engine/people/people';
import type { Review } from '@/engine/practice';
import type { Pack } from '@/records/packs/pack-record';
import type { PackProgress } from '@/records/packs/progress-record';
import { withAttempts, type Report } from '@/records/results/report-record';
import { gatherSaves, type Everything, type Saves } from './everything';
import { gamesOf, MERGES, type GameName } from './merge-saves';
import { underSameIds } from './same-ids';
import { filledIn, idOf } from './union';

function joinClass(mine: SchoolClass, theirs: SchoolClass): SchoolClass {
  const people = union(mine.people, theirs.people, idOf, (a, b) => ({
    ...filledIn(a, b, newPerson(a.id)),
    // A name is taken whole, or one that was shortened would grow its old half back.
    given: a.given,
    family: a.family,
  }));
  return {
    ...mine,
    people,
    meId: mine.meId ?? theirs.meId,
    overruled: union(mine.overruled, theirs.overruled, ({ personId, mark }) => personId + mark),
    beforeEdits: union(mine.beforeEdits, theirs.beforeEdits, (person) => JSON.stringify(person)),
    arrivals: union(mine.arrivals, theirs.arrivals, idOf),
    collection: mine.collection ?? theirs.collection,
  };
}

const laterReview = <T extends Review>(mine: T, theirs: T): T =>
  theirs.reviewedAt > mine.reviewedAt ? theirs : mine;

function joinPractice(mine: Practice, theirs: Practice): Practice {
  return {
    ...mine,
    memories: union(mine.memories, theirs.memories, ({ personId }) => personId, laterReview),
    goal: mine.goal ?? theirs.goal,
  };
}

function joinProgress(mine: PackProgress, theirs: PackProgress): PackProgress {
  return { ...mine, reviews: union(mine.reviews, theirs.reviews, ({ word }) => word, laterReview) };
}

function joinPack(mine: Pack, theirs: Pack): Pack {
  return {
    ...mine,
    entries: union(mine.entries, theirs.entries, ({ word }) => word.toLowerCase()),
  };
}

/** Homework that was recovered from the server takes its class and corrections from the backup. */
function joinReport(mine: Report, theirs: Report): Report {
  const others = byId(theirs.attempts);
  const attempts = mine.attempts.map((attempt) => ({ ...others.get(attempt.id), ...attempt }));
  return withAttempts(
    { ...mine, classId: mine.classId ?? theirs.classId, attempts },
    theirs.attempts,
  );
}

/** What the device holds once it has taken in a backup. Nothing of its own is lost. */
export function mergeEverything(
  mine: Everything,
  backup: Everything,
  withSettings: boolean,
): Everything {
  const theirs = underSameIds(mine, backup);
  const photos = union(mine.photos, theirs.photos, idOf);
  const stored = new Set(photos.map(idOf));
  // Where the device has lost a person's photo, the backup's takes its place.
  const own = mine.classes.map((schoolClass) => ({
    ...schoolClass,
    people: schoolClass.people.map((person) =>
      stored.has(person.photoId ?? '') ? person : { ...person, photoId: null },
    ),
  }));
  const classes = union(own, theirs.classes, idOf, joinClass);
  const used = new Set(classes.flatMap(photoIdsOf));
  return {
    saves: {
      ...gatherSaves((key) => MERGES[key](mine.saves[key], theirs.saves[key])),
      settings: (withSettings ? theirs : mine).saves.settings,
    },
    classes,
    photos: photos.filter(({ id }) => used.has(id)),
    practice: union(mine.practice, theirs.practice, idOf, joinPractice),
    packs: union(mine.packs, theirs.packs, idOf, joinPack),
    progress: union(mine.progress, theirs.progress, idOf, joinProgress),
    homework: union(mine.homework, theirs.homework, idOf),
    reports: union(mine.reports, theirs.reports, idOf, joinReport),
  };
}

/** The games that were under way in a backup, and that the device did not take. */
export function gamesLeftOut(backup: Saves, merged: Saves): GameName[] {
  const taken = byId(gamesOf(merged));
  const leftOut = gamesOf(backup).filter(({ id, open }) => open && !taken.has(id));
  return [...new Set(leftOut.map(({ game }) => game))];
}
