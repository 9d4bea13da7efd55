import type { ComponentProps } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { prerender } from 'react-dom/static';
import { beforeAll, describe, expect, it } from 'vitest';
import { FIGURES } from '@/engine/settings';
import { Figure } from '@/shared/hangman/figures/figure';

type Props = ComponentProps<typeof Figure>;

const START: Props = {
  kind: 'gallows',
  misses: 0,
  allowed: 6,
  outcome: null,
  lastGuess: null,
  guessCount: 0,
};

/** Leaves out the svg tag, whose data-misses would make any two drawings differ. */
function drawing(props: Partial<Props>): string {
  return renderToStaticMarkup(<Figure {...START} {...props} />).replace(/^<svg[^>]*>/, '');
}

// Some drawings are fetched when they are first shown.
beforeAll(async () => {
  for (const kind of FIGURES)
    await prerender(
      <Figure kind={kind} misses={0} allowed={6} outcome={null} lastGuess={null} guessCount={0} />,
    );
});

describe.each(FIGURES)('the %s figure', (kind) => {
  describe.each([6, 10])('with %i misses allowed', (allowed) => {
    const counts = Array.from({ length: allowed + 1 }, (_, misses) => misses);

    it('changes with every miss', () => {
      const drawings = counts.map((misses) => drawing({ kind, allowed, misses }));
      expect(new Set(drawings).size).toBe(counts.length);
      expect(drawings.join()).not.toMatch(/NaN|undefined/);
    });

    it('tells a win, a loss and an unfinished round apart', () => {
      for (const misses of counts) {
        const drawings = ([null, 'won', 'lost'] as const).map((outcome) =>
          drawing({ kind, allowed, misses, outcome }),
        );
        expect(new Set(drawings).size).toBe(3);
      }
    });

    it('draws the same loss when misses were left', () => {
      const lost = { kind, allowed, outcome: 'lost' } as const;
      expect(drawing({ ...lost, misses: 1 })).toBe(drawing({ ...lost, misses: allowed }));
    });
  });

  it.each(['right', 'wrong'] as const)('reacts afresh to a second %s guess', (lastGuess) => {
    expect(drawing({ kind, lastGuess, guessCount: 1 })).not.toBe(
      drawing({ kind, lastGuess, guessCount: 2 }),
    );
  });
});
