import type { ClassGame } from '@/engine/classmates/class-game';
import { byId } from '@/engine/collections';
import { shownName, type Person, type SchoolClass } from '@/engine/people/people';
import { packText } from '@/records/packs/pack-record';
import type { Everything } from './everything';

/** From an id in the backup to the id that the same thing has on the device. */
type Matches = Map<string, string>;

/** Pairs, one to one, the things that are alike and that no id already pairs. */
function matchByName<T extends { id: string }>(
  mine: T[],
  theirs: T[],
  nameOf: (item: T) => string,
  isAlike: (mine: T, theirs: T) => boolean,
): Matches {
  const [own, other] = [byId(mine), byId(theirs)];
  const free = new Map(mine.flatMap((item) => (other.has(item.id) ? [] : [[item, nameOf(item)]])));
  const matches: Matches = new Map();
  for (const item of theirs.filter(({ id }) => !own.has(id))) {
    const name = nameOf(item);
    const [match] = [...free].find((one) => one[1] === name && isAlike(one[0], item)) ?? [];
    if (!match) continue;
    free.delete(match);
    matches.set(item.id, match.id);
  }
  return matches;
}

const titleOf = ({ name }: { name: string }): string => name.toLowerCase();

function matchPeople(mine: SchoolClass, theirs: SchoolClass): Matches {
  const couldBeOne = (a: Person, b: Person): boolean =>
    !a.schoolId || !b.schoolId || a.schoolId === b.schoolId;
  return matchByName(mine.people, theirs.people, (one) => shownName(one).toLowerCase(), couldBeOne);
}

/** Next year's 7B has the same name and other people. */
function isSameClass(mine: SchoolClass, theirs: SchoolClass): boolean {
  const fewest = Math.min(mine.people.length, theirs.people.length);
  return matchPeople(mine, theirs).size * 2 >= fewest;
}

function withIds(game: ClassGame, classId: string, idOf: (id: string) => string): ClassGame {
  const renamed = <T extends { personId: string }>(one: T): T => ({
    ...one,
    personId: idOf(one.personId),
  });
  const question = renamed(game.question);
  return {
    ...game,
    classId,
    only: game.only && game.only.map(idOf),
    dealt: game.dealt.map(idOf),
    earlier: game.earlier.map(renamed),
    question:
      question.kind === 'pick'
        ? {
            ...question,
            options: question.options.map(idOf),
            picked: question.picked && idOf(question.picked),
          }
        : question,
  };
}

/**
 * A teacher may make a class again before finding the backup. This gives the backup's classes,
 * people and packs the ids of their matches on the device, so that merging by id makes no duplicate.
 */
export function underSameIds(mine: Everything, theirs: Everything): Everything {
  const classes = matchByName(mine.classes, theirs.classes, titleOf, isSameClass);
  const packs = matchByName(
    mine.packs,
    theirs.packs,
    titleOf,
    (a, b) => packText(a.entries) === packText(b.entries),
  );
  const people = new Map(
    theirs.classes.map((other) => {
      const own = mine.classes.find(({ id }) => id === (classes.get(other.id) ?? other.id));
      return [other.id, own ? matchPeople(own, other) : null];
    }),
  );
  const classId = (id: string): string => classes.get(id) ?? id;
  const personId = (inClass: string, id: string): string => people.get(inClass)?.get(id) ?? id;
  const { scores, settings, turns, 'class-games': games } = theirs.saves;
  const { ownWords } = settings;

  return {
    ...theirs,
    classes: theirs.classes.map(
      ({ id, people: members, meId, overruled, beforeEdits, ...rest }) => ({
        ...rest,
        id: classId(id),
        people: members.map((person) => ({ ...person, id: personId(id, person.id) })),
        meId: meId && personId(id, meId),
        overruled: overruled.map((one) => ({ ...one, personId: personId(id, one.personId) })),
        beforeEdits: beforeEdits.map((person) => ({ ...person, id: personId(id, person.id) })),
      }),
    ),
    practice: theirs.practice.map(({ id, memories, goal }) => ({
      id: classId(id),
      goal,
      memories: memories.map((memory) => ({
        ...memory,
        personId: personId(id, memory.personId),
        mistakenFor: memory.mistakenFor.map((other) => personId(id, other)),
      })),
    })),
    packs: theirs.packs.map((pack) => ({ ...pack, id: packs.get(pack.id) ?? pack.id })),
    progress: theirs.progress.map((one) => ({ ...one, id: packs.get(one.id) ?? one.id })),
    reports: theirs.reports.map((report) => ({
      ...report,
      classId: report.classId && classId(report.classId),
      attempts: report.attempts.map((one) =>
        one.personId ? { ...one, personId: personId(report.classId ?? '', one.personId) } : one,
      ),
    })),
    saves: {
      ...theirs.saves,
      settings: {
        ...settings,
        ownWords: ownWords && { ...ownWords, id: packs.get(ownWords.id) ?? ownWords.id },
      },
      studies: {
        ...theirs.saves.studies,
        studies: theirs.saves.studies.studies.map((one) => ({
          ...one,
          packId: packs.get(one.packId) ?? one.packId,
        })),
      },
      scores: {
        ...scores,
        entries: scores.entries.map((entry) => ({
          ...entry,
          board: entry.board.split('/').map(classId).join('/'),
        })),
      },
      turns: {
        classes: turns.classes.map(({ id, asked, owed, absent, last, ...rest }) => ({
          ...rest,
          id: classId(id),
          asked: asked.map((one) => personId(id, one)),
          owed: owed.map((one) => personId(id, one)),
          absent: absent.map((one) => personId(id, one)),
          last: last && personId(id, last),
        })),
      },
      'class-games': {
        ...games,
        games: games.games.map((game) =>
          withIds(game, classId(game.classId), (id) => personId(game.classId, id)),
        ),
      },
    },
  };
}
