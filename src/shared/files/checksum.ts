/** FNV-1a: quick, and enough to tell two things apart. It is no secret and no signature. */
export function checksumOf(bytes: Uint8Array): number {
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193) >>> 0, 0x811c9dc5);
}
