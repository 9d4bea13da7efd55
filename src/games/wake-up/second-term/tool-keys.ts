import { TOOLS, type Tool } from '@/engine/wake-up/second-term/tools';

/** Under the digits, so that one hand can reach both. */
const KEYS = 'QWER';

export function keyOfTool(tool: Tool): string {
  return KEYS.charAt(TOOLS.indexOf(tool));
}

/** Goes by position only on a keyboard that has no Latin letters. */
export function toolOfKey(
  { key, code }: Pick<KeyboardEvent, 'key' | 'code'>,
  tools: readonly Tool[],
): Tool | undefined {
  const pressed = /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : code;
  return tools.find((tool) => pressed === `Key${keyOfTool(tool)}`);
}
