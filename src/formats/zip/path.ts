import { bytesOf, crc32, u32 } from './bytes';

/**
 * The upper half of code page 850, which browsers cannot decode. It has every Latin letter of code
 * page 437 in the same place, and adds the capitals that Windows writes in Spanish.
 */
const CP850 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐' +
  '└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0';

/** The UTF-8 flag is no guide: macOS writes UTF-8 without it. CP850 is rarely valid UTF-8. */
function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return Array.from(bytes, (byte) => CP850[byte - 128] ?? String.fromCharCode(byte)).join('');
  }
}

/** An entry's path. Info-ZIP's Unicode field counts only if it was made from this very name. */
export function pathOf(name: DataView, unicode: DataView | undefined): string {
  const bytes = bytesOf(name);
  const current = unicode && unicode.byteLength > 5 && u32(unicode, 1) === crc32(bytes);
  return decode(current ? bytesOf(unicode).subarray(5) : bytes)
    .replaceAll('\\', '/')
    .replace(/^(\.?\/)+/, '');
}
