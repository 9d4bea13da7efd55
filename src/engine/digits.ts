/** With 0 to 9 for the digits that an Arabic or Persian keyboard types. */
export function withPlainDigits(typed: string): string {
  return typed.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
}
