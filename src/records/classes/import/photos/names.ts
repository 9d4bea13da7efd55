import { MAX_NAME_LENGTH, tidy } from '@/engine/letters';

export const PICTURE_EXTENSION = /(\.(jpe?g|jfif|png|gif|webp|avif|bmp|tiff?|hei[cf]|svg)){1,3}$/i;
const JUNK = /^(__MACOSX|\._.*|\.DS_Store|Thumbs\.db|desktop\.ini)$/i;
/** What a file manager adds to the name of a second copy. */
const COPY_MARK = /( ?\(\d{1,3}\)|( -)? (copy|copia)( \d{1,2})?)+$/i;
/** How cameras, phones and apps start the names that they make up. */
const MADE_UP =
  /^(img|mvimg|dsc[fn]?|dcim|pxl|dji|gopr|pict|cimg|imgp|whatsapp|screen ?shot|captura|bildschirmfoto|capture d|fb img|snapchat|signal|telegram|received|untitled|unnamed|sin t[ií]tulo|no (photo|image)|sin (foto|imagen)|fullsizerender|photo on)(?!\p{L})/iu;
/** Words that describe a file and not the person in it. */
export const FILLER =
  /^(photos?|fotos?|fotograf[ií]a|image[ns]?|picture|pic|portrait|retrato|headshot|profile|perfil|avatar|selfie|scan|download|descarga|default|placeholder|logo|file|archivo|student|alumn[oa]|estudiante|id)$/i;
const HEXADECIMAL = /[\da-f]{8}(-[\da-f]{4}){3}|(?=[a-f]*\d)[\da-f]{16}/i;
const PARTICLE = /^(de|del|la|las|los|y|da|das|do|dos|di|van|von|der|den|bin)$/;

export function pathParts(path: string): string[] {
  return path.split(/[\\/]/).filter((part) => part !== '' && part !== '.');
}

export function isJunk(path: string): boolean {
  return pathParts(path).some((part) => JUNK.test(part));
}

/** A file's name without its folder, extension or copy number. */
export function stemOf(path: string): string {
  // No file system allows a longer name, and the patterns are slow on one.
  const name = tidy(pathParts(path).at(-1) ?? '').slice(0, 255);
  return name.replace(PICTURE_EXTENSION, '').replace(COPY_MARK, '').trim();
}

/** Dots and hyphens part words only in a name that has nothing better to part them. */
function spaced(stem: string): string {
  const text = tidy(stem.replaceAll('_', ' ').replace(/,\s*/g, ', '));
  if (text.includes(' ')) return text;
  return text.replaceAll(text.includes('.') ? '.' : '-', ' ');
}

function capitalised(word: string, at: number, words: string[]): string {
  if (at > 0 && at < words.length - 1 && PARTICLE.test(word)) return word;
  // Georgian has capitals, but does not start names with them.
  return word.replace(/(^[od]['’]|^|-)(?!\p{sc=Georgian})\p{Ll}/gu, (start) => start.toUpperCase());
}

/** The name of the person that a file is called after, or null if it must be asked for. */
export function nameFromFile(path: string): string | null {
  const stem = stemOf(path);
  if (isJunk(path) || stem.includes('@') || HEXADECIMAL.test(stem)) return null;
  const text = spaced(stem).trim();
  if (MADE_UP.test(text)) return null;
  const words = text
    .split(' ')
    .map((word) => word.replace(/^(\p{Lu}?\p{Ll}{2,})\d{1,2}$/u, '$1'))
    .filter((word) => /\p{L}/u.test(word) && !/\d/.test(word) && !FILLER.test(word));
  // One word beside a number is more often a camera's prefix or a place than a person.
  if (words.length < 2 && /\d{3}/.test(stem)) return null;
  const allLower = words.every((word) => word === word.toLowerCase());
  const name = (allLower ? words.map(capitalised) : words).join(' ').replace(/,$/, '');
  return name === '' || name.length > MAX_NAME_LENGTH ? null : name;
}
