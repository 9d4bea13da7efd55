import { fold, MAX_NAME_LENGTH, tidy } from '@/engine/letters';

/** Words of titles, headings and notes, in English and Spanish, that are no part of a name. */
const NOT_IN_A_NAME = new RegExp(
  `\\b(${[
    'photos?|photograph|pictures?|images?|roster|class|classes|course|school|university|college',
    'academy|institute|department|students?|teacher|instructor|professor|grade|period|section',
    'group|homeroom|room|semester|term|printed|generated|confidential|continued|total|available',
    'enrolled|waitlist|waitlisted|freshman|sophomore|undergraduate|graduate|name|surname|e-?mail',
    'fotos?|fotografias?|imagen|lista|listado|clase|curso|colegio|escuela|instituto|facultad',
    'universidad|alumn[oa]s?|alumnado|estudiantes?|profesora?|tutora?|grupo|seccion|asignatura',
    'nombres?|apellidos?|correo|pagina|mrs?|dra?|prof|of|for|and',
  ].join('|')})\\b`,
);
const HEADING = /^(id|no\.?|dni|nia|first|last|role|year|level|status|notes|senior|username)$/;
const NAME_LABEL = /^((full |student )?name|student|nombre( completo)?|alumn[oa]|estudiante) ?: ?/i;
/** A row number before the name; pronouns, a nickname, an ID or an address beside it. */
const EXTRAS =
  /^#?\d{1,3}[.)] |^\d{4,}\W+|\s?[(["“][^)\]"”]*[)\]"”]|[\s|·–-]+((ID:? ?)?#?[A-Z]?\d{5,}|\S+@\S+)$/g;

/** The name, or the part of one, that a line could be. '' if it could not. */
export function nameInCaption(line: string): string {
  if (line.length > 2 * MAX_NAME_LENGTH) return '';
  const name = tidy(tidy(line).replace(NAME_LABEL, '').replace(EXTRAS, ''));
  const words = name.split(' ');
  const small = words.filter((word) => /^\p{Ll}{4,}[.,]?$/u.test(word)).length;
  const fits =
    /^\p{L}[\p{L}\p{M} .,'’ʼ·・‐-]+$/u.test(name) &&
    words.length <= 8 &&
    // Neither a username nor a sentence.
    (/^\p{Ll}[^\p{Lu}]*$/u.test(name) ? words.length > 1 && words.length < 4 : small < 2);
  if (!fits) return '';
  const folded = fold(name);
  return NOT_IN_A_NAME.test(folded) || HEADING.test(folded) ? '' : name;
}

/** Scripts without capitals often write a whole name without a space. */
export function looksLikeWholeName(name: string): boolean {
  return /[^,] \S|, \S|^\p{Lo}+$/u.test(name) && !/[,‐-]$/.test(name);
}

export type NameColumn = 'given' | 'family' | 'whole';

const FAMILY_HEADING = /^(last|family|sur) ?(name)?$|^(primer |segundo )?apellidos?( \d)?$/;
const GIVEN_HEADING = /^(first|given) ?(name)?$|^nombres?$/;
const WHOLE_NAME_HEADING =
  /^((student |full )?name|student|estudiante|alumn[oa](\/a)?|nombre (completo|y apellidos)|apellidos(,| y) nombres?)$/;

export function nameColumn(heading: string): NameColumn | null {
  if (heading.length > 24) return null;
  const text = fold(tidy(heading));
  if (FAMILY_HEADING.test(text)) return 'family';
  if (GIVEN_HEADING.test(text)) return 'given';
  return WHOLE_NAME_HEADING.test(text) ? 'whole' : null;
}
