/** A problem that whoever runs the command can put right. It is shown as one line, with no stack. */
export class OperatorError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
