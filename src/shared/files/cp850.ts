/**
 * The upper half of code page 850, in which Windows names the files of a zip in Western Europe.
 * zip.js knows only code page 437, which has the same small letters but lacks Á, Í, Ó and Ú.
 */
const CP850 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐' +
  '└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0';

export function decodeCp850(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => CP850[byte - 128] ?? String.fromCharCode(byte)).join('');
}
