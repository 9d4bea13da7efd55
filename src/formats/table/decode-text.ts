import { Refusal } from '../refusal';

/** Bytes 0x80 to 0x9F of Windows-1252. Node 20's decoder reads them as controls. */
const WINDOWS_HIGH = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ';
const strictUtf8 = new TextDecoder('utf-8', { fatal: true });

function asUtf8(bytes: Uint8Array): string | null {
  try {
    return strictUtf8.decode(bytes);
  } catch {
    return null;
  }
}

function asWindows(bytes: Uint8Array): string {
  return new TextDecoder('windows-1252')
    .decode(bytes)
    .replace(/[\x80-\x9F]/g, (high) => WINDOWS_HIGH.charAt(high.charCodeAt(0) - 0x80));
}

const TRAIL = `[\xA0-\xBF${WINDOWS_HIGH}]`;
/** How UTF-8's Latin letters, punctuation and byte-order mark look when read as Windows-1252. */
const GARBLED = new RegExp(`[Â-Å]${TRAIL}|(?:á[º»]|â€|ï»)${TRAIL}`, 'g');

/** Mends `JosÃ©`, which a file holds after Excel has opened UTF-8 wrongly and saved it. */
function mend(text: string): string {
  return text.replace(GARBLED, (garbled) => {
    const bytes = [...garbled].map((character) => {
      const high = WINDOWS_HIGH.indexOf(character);
      return high < 0 ? character.charCodeAt(0) : 0x80 + high;
    });
    return asUtf8(Uint8Array.from(bytes)) ?? garbled;
  });
}

function utf16Kind(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no mark, Latin text gives itself away by a zero in every other byte.
  const start = bytes.subarray(0, 1000);
  const zeros = (side: number): number =>
    start.filter((byte, at) => byte === 0 && at % 2 === side).length / (start.length / 2);
  if (zeros(1) > 0.5 && zeros(0) < 0.1) return 'utf-16le';
  return zeros(0) > 0.5 && zeros(1) < 0.1 ? 'utf-16be' : null;
}

function isBinary(text: string): boolean {
  const start = text.slice(0, 4000);
  const controls = start.match(/(?![\t-\r])\p{Cc}/gu) ?? [];
  const padding = controls.filter((control) => control === '\0').length;
  return controls.length - padding > 2 + start.length / 50 || padding > 2 + start.length / 3;
}

/** Decodes UTF-8, UTF-16 or Windows-1252, and ends every line with LF. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Kind(bytes);
  const text = utf16 ? new TextDecoder(utf16).decode(bytes) : (asUtf8(bytes) ?? asWindows(bytes));
  if (isBinary(text)) throw new Refusal('not-a-table');
  return mend(text)
    .replace(/^\uFEFF/, '')
    .replace(/\r\r?\n|[\r\u2028\u2029]/g, '\n');
}
