/** How each kind of file starts. `compound` is the container of Office files from before 2007. */
const SIGNATURES = [
  ['pdf', /^%PDF-/],
  ['zip', /^PK[^\t-~]{2}/],
  ['heic', /^.{4}ftyp(hei|hev|m[is]f1)/s],
  ['picture', /^(\xFF\xD8\xFF|\x89PNG|GIF8[79]a|RIFF.{4}WEBP|.{4}ftypavi)/s],
  // eslint-disable-next-line no-control-regex -- these are bytes, not text
  ['compound', /^\xD0\xCF\x11\xE0/],
  ['other', /^(\{\\rtf|.{4}ftyp)/s],
] as const;

type FileKind = (typeof SIGNATURES)[number][0];

/** What a file is by its first bytes, whatever its name says. Null if it may be text. */
export async function kindOfFile(file: Blob): Promise<FileKind | null> {
  const start = String.fromCharCode(...new Uint8Array(await file.slice(0, 16).arrayBuffer()));
  return SIGNATURES.find(([, signature]) => signature.test(start))?.[0] ?? null;
}
