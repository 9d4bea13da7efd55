/** A problem that whoever runs the command can put right. It is shown as one line, with no stack. */
export class OperatorError extends Error {}

/** Its first line, since Node adds a stack of modules to some. */
export function messageOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(/\n.*/s, '');
}
