import { cardsFormat } from '@/records/classes/cards-record';
import { classFormat } from '@/records/classes/class-record';
import { practiceFormat } from '@/records/classes/practice-record';
import { turnsFormat } from '@/records/classes/turns-record';
import { keySecretsFormat } from '@/records/copies/key-records';
import { homeworkFormat } from '@/records/homework/homework-record';
import { packFormat } from '@/records/packs/pack-record';
import { progressFormat } from '@/records/packs/progress-record';
import { slipsFormat } from '@/records/pupils/slips-record';
import { reportFormat } from '@/records/results/report-record';
import { splitPath } from './history-record';
import type { RecordFormat } from './record-format';

/** Every kind of record in the teacher's document. */
export const RECORD_FORMATS = [
  classFormat,
  practiceFormat,
  turnsFormat,
  slipsFormat,
  cardsFormat,
  packFormat,
  progressFormat,
  homeworkFormat,
  reportFormat,
  keySecretsFormat,
] as RecordFormat[];

/** Undefined for a kind that a later version has added. */
export const formatAt = (path: string): RecordFormat | undefined =>
  RECORD_FORMATS.find(({ key }) => key === splitPath(path)[0]);
