import { marksOf } from '@/records/results/register';
import { whenMade } from '@/records/results/report-record';
import { localDate } from '@/shared/browser/clock';
import type { Work } from '../work';

export interface MissedWord {
  word: string;
  language: string;
  /** In how many attempts. */
  times: number;
  missedAt: number;
  /** What she gave instead, the latest first. */
  typed: string[];
  /** The last homework in which she missed it. A room's report cannot be set again. */
  source?: { reportId: string; place: number };
  /** The ways in which it is missed and not yet made good. */
  ways: string[];
}

/** Writing a word out shows that it is known. Picking it out says nothing of its spelling. */
const WRITTEN_WAYS = ['spell', 'recall'];

/**
 * A missed word is learnt once she has had it right first time since, in the same way or written
 * out. Another attempt on the same day has just seen the answers, and does not count.
 */
export function wordsOf(works: Work[], id: string): { learnt: MissedWord[]; missed: MissedWord[] } {
  const counted = works
    .flatMap(({ report, results }) => {
      const attempts = results.get(id)?.attempts ?? [];
      const days = attempts.map((attempt) => localDate(whenMade(attempt)));
      return attempts.flatMap((attempt, at) =>
        days[at] === days[at - 1] ? [] : { report, attempt },
      );
    })
    .sort((a, b) => whenMade(a.attempt) - whenMade(b.attempt));

  const words = new Map<string, MissedWord>();
  for (const { report, attempt } of counted) {
    const { language, kind, places } = report;
    const byWay = report.ways.map((way) => ({ way, marks: marksOf(report, attempt, way) }));
    report.words.forEach((word, at) => {
      const key = `${language.split('-')[0]} ${word}`;
      const known = words.get(key);
      const asked = byWay.flatMap(({ way, marks }) => (marks[at] ? { way, ...marks[at] } : []));
      const misses = asked.filter(({ grade }) => grade !== 'first');
      const rightIn = asked.filter(({ grade }) => grade === 'first').map(({ way }) => way);
      if (known)
        known.ways = rightIn.some((way) => WRITTEN_WAYS.includes(way))
          ? []
          : known.ways.filter((way) => !rightIn.includes(way));
      if (misses.length === 0) return;
      words.set(key, {
        word,
        language,
        times: (known?.times ?? 0) + 1,
        missedAt: whenMade(attempt),
        typed: [...new Set([...misses.flatMap(({ wrong }) => wrong), ...(known?.typed ?? [])])],
        source:
          kind === 'homework' ? { reportId: report.id, place: places[at] ?? at } : known?.source,
        ways: [...(known?.ways ?? []), ...misses.map(({ way }) => way)],
      });
    });
  }
  const all = [...words.values()].sort((a, b) => b.times - a.times || b.missedAt - a.missedAt);
  return {
    learnt: all.filter(({ ways }) => ways.length === 0),
    missed: all.filter(({ ways }) => ways.length > 0),
  };
}

/** Those that one homework can hold: missed in homework, and in the language of the latest. */
export function sourcesOf(missed: MissedWord[]): NonNullable<MissedWord['source']>[] {
  const [latest] = missed.filter(({ source }) => source).sort((a, b) => b.missedAt - a.missedAt);
  return missed.flatMap(({ source, language }) =>
    source && language === latest?.language ? source : [],
  );
}
