import fc from 'fast-check';
import { Refusal } from '@/shared/files/refusal';

const piece = fc.oneof(
  fc.constantFrom(...'",;\t|\n\r\0@<(:-', '""', '\n\n', ' - ').map((text) => Buffer.from(text)),
  fc.uint8Array({ maxLength: 4 }),
);

/** One of the samples with a few runs of its bytes replaced. */
export function mutated(samples: (string | Uint8Array)[]): fc.Arbitrary<Blob> {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(8), piece), { minLength: 1, maxLength: 6 });
  return fc.tuple(fc.constantFrom(...samples), edits).map(([sample, changes]) => {
    let bytes = Buffer.from(sample);
    for (const [place, lost, added] of changes) {
      const at = place % (bytes.length + 1);
      bytes = Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + lost)]);
    }
    return new Blob([bytes]);
  });
}

/** Turns a refusal into no entries, and lets any other error through. */
export function noneIfRefused(error: unknown): never[] {
  if (error instanceof Refusal) return [];
  throw error;
}
