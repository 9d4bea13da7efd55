import type { ReactElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, it } from 'vitest';
import { PLACES } from '@/games/wake-up/second-term/places/places';
import { Scenery } from '@/games/wake-up/second-term/scenery';
import { StudentArt } from '@/shared/avatars/student-art';
import { classmate } from '@/shared/avatars/students';
import { Blackboard } from '@/shared/classroom/blackboard';
import { STROKE_COUNT } from '@/shared/classroom/doodles';
import { Bookshelf, WallWindow } from '@/shared/classroom/room-props';
import { TeacherArt, type TeacherPose } from '@/shared/classroom/teacher-art';

const STUDENTS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const LOOKS = [0, 1, 2, 3, 4, 5];
const POSES: TeacherPose[] = [
  'greeting',
  'writing',
  'suspicious',
  'glancing',
  'listening',
  'pleased',
  'cross',
  'dozing',
];

function countDifferent(drawings: ReactElement[]): number {
  return new Set(drawings.map((drawing) => renderToStaticMarkup(drawing))).size;
}

function countMatches(drawing: ReactElement, pattern: RegExp): number {
  return renderToStaticMarkup(drawing).match(pattern)?.length ?? 0;
}

describe('a student', () => {
  it.each(LOOKS)('differs from the other nine in look %i', (look) => {
    expect(
      countDifferent(STUDENTS.map((who) => <StudentArt student={classmate(who)} look={look} />)),
    ).toBe(10);
  });

  it.each(STUDENTS)('has six different looks as student %i', (who) => {
    expect(
      countDifferent(LOOKS.map((look) => <StudentArt student={classmate(who)} look={look} />)),
    ).toBe(6);
  });

  it.each(LOOKS)('shows the nightcap, the yawn and the coffee in look %i', (look) => {
    const drawings = [{}, { heavy: true }, { yawning: true }, { coffee: true }].map((extra) => (
      <StudentArt student={classmate(0)} look={look} {...extra} />
    ));
    expect(countDifferent(drawings)).toBe(4);
  });

  it('stays within four dozen elements with every prop on the desk', () => {
    for (const who of STUDENTS) {
      for (const look of LOOKS) {
        const drawing = <StudentArt student={classmate(who)} look={look} heavy coffee />;
        expect(countMatches(drawing, /<[a-z]/g)).toBeLessThanOrEqual(48);
      }
    }
  });
});

describe('the teacher', () => {
  it('has eight different poses', () => {
    expect(countDifferent(POSES.map((pose) => <TeacherArt pose={pose} />))).toBe(8);
  });
});

it('draws each lesson of the second term in a place of its own', () => {
  const scenes = Object.values(PLACES).map((place) => <Scenery place={place} pose="writing" />);
  expect(countDifferent(scenes)).toBe(9);
  for (const scene of scenes) expect(countMatches(scene, /NaN|undefined/g)).toBe(0);
});

describe('the blackboard', () => {
  it('starts clean, fills up and ends full', () => {
    const written = (progress: number): number =>
      countMatches(<Blackboard progress={progress} />, /<path/g);
    expect(written(0)).toBe(0);
    expect(written(0.5)).toBeGreaterThan(written(0.25));
    expect(written(1)).toBe(STROKE_COUNT);
  });

  it('fades the doodles only behind a message', () => {
    const markup = renderToStaticMarkup(<Blackboard progress={1}>Get ready</Blackboard>);
    expect(markup).toContain('Get ready');
    expect(markup).toContain('data-faded="true"');
    expect(renderToStaticMarkup(<Blackboard progress={1} />)).toContain('data-faded="false"');
  });
});

it('hides every picture from screen readers', () => {
  const pictures = [
    <StudentArt student={classmate(0)} look={5} />,
    <TeacherArt pose="suspicious" />,
    <WallWindow />,
    <Bookshelf />,
  ];
  for (const picture of pictures) {
    expect(renderToStaticMarkup(picture)).toMatch(/^(<div[^>]*>)?<svg aria-hidden="true"/);
  }
});
