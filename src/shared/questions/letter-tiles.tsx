import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import type { LanguageTag } from '@/engine/languages';
import type { Slot } from '@/engine/rounds/hangman';
import { fillBlanks } from '@/engine/rounds/scramble';
import { isSameSpelling } from '@/engine/spelling';
import { Slots, spokenPattern } from '@/shared/hangman/slots';
import { directionOf } from '@/shared/i18n/direction';
import { joinedUp } from '@/shared/i18n/joining';
import { useGameKeys } from '@/shared/play/game-keys';
import { usePress } from '@/shared/play/press';
import { ReadAloud } from '@/shared/sound/read-aloud';
import { playSound } from '@/shared/sound/sound';
import { Button } from '@/shared/ui/button';
import { focusOnMount } from '@/shared/ui/focus';
import { Announcer } from '@/shared/ui/layout';
import styles from './letter-tiles.module.css';

interface LetterTilesProps {
  tiles: string[];
  frame: string[];
  language: LanguageTag;
  describedBy: string;
  note: string | null;
  /** Called when the last tile is placed. If it returns false, the tiles go back. */
  onFull: (word: string) => boolean;
}

/** Letters to be tapped or typed into a word's empty places. */
export function LetterTiles({
  tiles,
  frame,
  language,
  describedBy,
  note,
  onFull,
}: LetterTilesProps): ReactElement {
  const { t, i18n } = useLingui();
  const [placed, setPlaced] = useState<number[]>([]);
  const [refused, setRefused] = useState(false);
  const textOf = (order: number[]): string[] =>
    fillBlanks(
      frame,
      order.map((at) => tiles[at] ?? ''),
    );

  function place(at: number): void {
    if (at < 0 || placed.includes(at)) return;
    const order = [...placed, at];
    const isRefused = order.length === tiles.length && !onFull(textOf(order).join(''));
    playSound(isRefused ? 'wrong' : 'tap', order.length % 10);
    setRefused(isRefused);
    setPlaced(isRefused ? [] : order);
  }
  const undo = (): void => setPlaced(placed.slice(0, -1));

  /** A key takes its own letter, or else that letter with an accent. */
  function tileFor(key: string): number {
    const find = (anyAccents: boolean): number =>
      tiles.findIndex(
        (tile, at) => !placed.includes(at) && isSameSpelling(tile, key, { language, anyAccents }),
      );
    return find(false) < 0 ? find(true) : find(false);
  }
  useGameKeys(({ key }) => (key === 'Backspace' ? undo() : place(tileFor(key))));

  const words: Slot[][] = [[]];
  for (const [at, text] of joinedUp(textOf(placed)).entries()) {
    if (text === ' ') words.push([]);
    else words.at(-1)?.push({ text, state: frame[at] ? 'given' : 'hidden', justScored: 0 });
  }
  const direction = directionOf(tiles.join(''));
  const instruction = note && refused ? t`Not yet. Copy it letter by letter.` : note;
  return (
    <div
      className={styles.play}
      data-accent="orange"
      dir={direction}
      role="group"
      aria-label={t`Type these in order: ${{ letters: tiles.join(', ') }}`}
      aria-describedby={describedBy}
      tabIndex={-1}
      ref={focusOnMount}
    >
      {instruction && (
        <ReadAloud text={instruction}>
          <p dir="auto" role="status">
            {instruction}
          </p>
        </ReadAloud>
      )}
      <div className={styles.slots}>
        <Slots view={{ words, guesses: [], alphabet: language }} dir={direction} />
      </div>
      <div className={styles.tiles} role="group" aria-label={t`Letters`} data-own-sound>
        {tiles.map((tile, at) => (
          <Tile
            key={at}
            letter={tile}
            language={language}
            used={placed.includes(at)}
            onPress={() => place(at)}
          />
        ))}
      </div>
      <Button
        icon="back"
        aria-keyshortcuts="Backspace"
        aria-disabled={placed.length === 0}
        onClick={undo}
      >
        {t`Take back`}
      </Button>
      <Announcer>{placed.length > 0 ? spokenPattern({ words }, i18n) : ''}</Announcer>
    </div>
  );
}

interface TileProps {
  letter: string;
  language: LanguageTag;
  used: boolean;
  onPress: () => void;
}

function Tile({ letter, language, used, onPress }: TileProps): ReactElement {
  return (
    <button
      type="button"
      className={styles.tile}
      lang={language}
      translate="no"
      aria-disabled={used}
      {...usePress(onPress)}
    >
      {letter}
    </button>
  );
}
