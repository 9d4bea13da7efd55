import { keyOf, vocabulary, withoutMarker, wordCount } from '../../../../shared/tables/cells';

const PLACEHOLDER = /^([-–—_.?*#]+|0+|#?n\/a|n\/d|null|\(?none\)?|undefined|#[A-Z]+[!?]|tb[adc])$/i;
const STUDENT_ROLE =
  /^(student|learner|pupil|alumn[oae]|estudiante|attendee|asistente$|presenter|presentador|moderador|member|miembro|participant|guest|invitado)/;
const STAFF_ROLE =
  /teach|instructor|organi[sz](er|ador)|profes|docente|maestr[oa]|lecturer|faculty|staff|admin|manager|gestor|owner|propietari|designer|disenador|builder|creator|grader|observ|tutor|parent|guardian|relative|padre|madre|proctor|principal|director|coordina|counsel|facilitator|assistant|ayudante|anfitrion|^(co)?host$|^ta(enrollment)?$|^aide$|^personal$/;
const WITHDRAWN =
  /^(tobedeleted|deleted|removed|inactiv[eoa]|withdr[ae]wn?|dropped|unenroll?ed|transferred(out)?$|(de|dad[oa]de)?baja|eliminad|borrad[oa]$|anulad|trasladad|retirad)/;
const TEST_NAME =
  /^((test|demo|sample|preview|zzdemo)(student|user|account|learner|pupil|zzstudent)|(student|user)(test|demo|view|preview)|(alumn[oa]|estudiante|usuari[oa]|cuenta)(de)?(prueba|demo|vistaprevia)s?|(de)?prueba(alumn[oa]|estudiante))\d*$|previewuser$/;

/** What stands where a name would in the rows of a gradebook or report that are not people. */
const LABELS =
  vocabulary(`pointspossible possiblepoints points maxpoints maximumpoints maxscore totalpoints
  date duedate classaverage classmean average averages overallaverage groupaverage courseaverage mean
  median maximum minimum total totals subtotal grandtotal totalstudents count sum weight range outof
  readonly muted manualposting summary notes comments signature assignment assignments question
  teacher teachers instructor staff course subject school term room exported generated endofreport
  puntosposibles puntos puntuacion puntuacionmaxima calificacionmaxima fecha fechadeentrega
  fechalimite media mediadelaclase mediadeclase mediadelgrupo notamedia promedio promediodelaclase
  promediodeclase promediogeneral promediodelgrupo promediodelcurso mediana totales totalgeneral
  totalalumnos totaldealumnos totaldeestudiantes rango resumen notas observaciones firma tarea
  pregunta profesor profesora profesores profesorado docentes tutor tutora asignatura materia centro
  boys girls ninos ninas chicos chicas`);

const TITLE = [
  /^\p{L}+ \d{3}$/u,
  /^(#|\/\/)|:( |$)|\d[/.-]\d{1,2}[/.-]\d|\b20\d\d[/-]\d\d/,
  /^(year|grade|class|period|room|group|section|table|team|form|page|week|curso|grupo|clase|aula|equipo|mesa|p[aá]gina) (\d.*|\p{L})$/iu,
  /^(total|printed|exported|generated|impreso|generado|exportado|listado|lista de|relaci[oó]n de)\b/i,
  /\S (list|roster|register|class|report|export|students|pupils|alumnos|estudiantes|grade)\b(?!,)/i,
  /^\d{1,2} ?(\.?[ºª°]|st\b|nd\b|rd\b|th\b|[A-F]\b)/,
  / (the|is|are|for|by|on|this|with|from|por|para|que|con|es) /,
];

export function isEmail(text: string): boolean {
  return text.length < 255 && /^[^\s@]+@[^\s@]+$/.test(text);
}

/** Could be all or part of a name: mostly letters, and only a few words. */
export function isNameLike(cell: string): boolean {
  const text = withoutMarker(cell.slice(0, 300)).replace(/ ?<[^>]*>$/, '');
  return /^['‘’"]?\p{L}[^@/:=]*$/u.test(text.replace(/\([^)]*\)/g, '')) && wordCount(text) <= 9;
}

export function isPlaceholder(text: string): boolean {
  // Null is a surname, where null and NULL are a database's blanks.
  return PLACEHOLDER.test(text) && text !== 'Null';
}

export function isStaffRole(text: string): boolean {
  // Someone with several roles stays if one of them is a student's.
  const roles = text.split(/[,;]/, 9).map(keyOf);
  const isStudent = (role: string): boolean => STUDENT_ROLE.test(role) && !STAFF_ROLE.test(role);
  return roles.some((role) => STAFF_ROLE.test(role)) && !roles.some(isStudent);
}

export function isRole(text: string): boolean {
  const key = keyOf(text);
  return (
    wordCount(text) <= 2 && (STUDENT_ROLE.test(key) || STAFF_ROLE.test(key)) && !/\d/.test(key)
  );
}

export function isWithdrawnStatus(text: string): boolean {
  return WITHDRAWN.test(keyOf(text));
}

export function isTestName(text: string): boolean {
  return TEST_NAME.test(keyOf(text));
}

export function isLabel(text: string): boolean {
  return LABELS.has(keyOf(text.slice(0, 200).replace(/\(.*/, '')).replace(/\d+$/, ''));
}

/** Whether a cell that is alone in its row reads as a heading or a note. */
export function isTitle(text: string): boolean {
  return TITLE.some((pattern) => pattern.test(text.slice(0, 300)));
}
