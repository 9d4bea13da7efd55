import { assignmentFor } from '@/records/homework/assignments';
import {
  assignmentFormat,
  forWhomFormat,
  resultLinkFormat,
  weekLinkFormat,
  type ResultLink,
  type Week,
} from '@/records/homework/formats';
import type { Homework } from '@/records/homework/homework-record';
import type { Refusal } from '@/shared/files/refusal';
import { makeFragment, parseFragment } from '@/shared/sharing/link';

/** `site` is the site's address, ending in a slash. */
export function pupilsLink(site: string, homework: Homework, week: Week | null): string {
  const { id, code, assignment } = homework;
  if (week) return `${site}week#${makeFragment(weekLinkFormat, week)}`;
  if (!code) return `${site}h#${makeFragment(assignmentFormat, assignmentFor(homework, null))}`;
  const name = assignment.forWhom;
  return `${site}h/${code}#${id}${name ? `.${makeFragment(forWhomFormat, { name })}` : ''}`;
}

export function resultLink(site: string, result: ResultLink): string {
  return `${site}results#${makeFragment(resultLinkFormat, result)}`;
}

/** A mail program that checks links wraps them in one of its own, with `#` as `%23`. */
const RESULT_LINK = /results(?:#|%23)([\w.-]*)/g;

/** A link that a mail program has broken over lines, which may be quoted with `>`. */
const BROKEN_LINE = /^[ \t]*\r?\n[> \t]*([\w-]+)/;
const MOST_LINES = 150;

function readResultLink(start: string, rest: string): ResultLink | Refusal {
  let fragment = start;
  for (let line = 0; ; line++) {
    const read = parseFragment(resultLinkFormat, fragment);
    const more = BROKEN_LINE.exec(rest);
    if (!(read instanceof Error) || !more || line === MOST_LINES) return read;
    fragment += more[1];
    rest = rest.slice(more[0].length);
  }
}

/** Each result link in any text, such as a whole thread of messages. A broken one is its text. */
export function resultLinksIn(text: string): (ResultLink | string)[] {
  return [...text.matchAll(RESULT_LINK)].map(({ 0: whole, 1: start = '', index }) => {
    const read = readResultLink(start, text.slice(index + whole.length));
    return read instanceof Error ? start : read;
  });
}
