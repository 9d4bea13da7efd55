import { keyOf, withoutMarker, wordCount } from '@/shared/tables/cells';
import { anyOf, CLASS, exactly, OF, PUPIL, USER } from './words';

const PLACEHOLDER = /^([-–—_.?*#]+|0+|#?n\/a|n\/d|null|\(?none\)?|undefined|#[A-Z]+[!?]|tb[adc])$/i;
const STUDENT_ROLE =
  exactly(`${PUPIL} (student|learner|alumn|presenter|a?presenta[dt]|moderador|miembro).*
  (participant|guest|invit(ad|e)).* membr[eo] mitglied gast convidado relatore`);
const STAFF_ROLE = new RegExp(
  anyOf(`teach instructor organi[sz]+(er|a[dt]) profes docent maestr[oa] lecturer faculty staff admin
  manager gestor owner propr?ietari designer disenador builder creator grader observ tutor parent
  guardian relative padre madre proctor principal direct(or|eur|rice) coord[ie]na counsel facilitator
  assistant ayudante anfitri ^(co)?host$ ^ta(enrollment)?$ ^aide$ ^person(al|nel|eel)$ enseignant
  forma(teur|trice|dor) tuteur responsa lehr(er|kr|person|ende) dozent trainer eltern erzieh
  schulleit besitzer encarregad insegnant genitor dirigente lera(ar|res) leerkracht ^ouder ^mentor
  beheerder eigenaar medewerker`),
);
const WITHDRAWN = exactly(`(tobedeleted|deleted|removed|ina[ckt]?ti[vef]|withdr[ae]w|dropped).*
  (unenrol|(de|dad[oa]de)?baja|elimina[dt]|anulad|trasladad|retirad|supprim|desinscrit|demission).*
  (geloe?scht|abgemeldet|ausge(treten|schieden)|entlassen|excluid|transferid|desistente|removid).*
  (cancell?a[dt]|ritirat|trasferit|verwijderd|uitgeschreven|vertrokken).* transferred(out)?
  borrad[oa] (radie|sorti)e?`);
const TEST = anyOf('teste? demo sample preview zzdemo pruebas? vistaprevia essai prova proef');
const ACCOUNT = anyOf(`${PUPIL} ${USER} account zzstudent cuenta compte konto conta`);
const TEST_NAME = exactly(`(${TEST}${ACCOUNT}|${ACCOUNT}${OF}${TEST}|${ACCOUNT}view)\\d*
  (de|di)${TEST}${ACCOUNT} .*previewuser`);

const FIGURE =
  anyOf(`points? score averages? mean median[ae]? (sub)?totale?s? maximum minimum puntos
  puntuacion calificacion media promedio moyenne bareme (durch)?schnitt mittelwert punkte punktzahl
  gesamt summe anzahl pontos pontuacao punti punteggio gemiddelde? punten totaal aantal effectif`);
const SCOPE = anyOf(`${CLASS} ${PUPIL} ${FIGURE} course curso overall grand possibles? posibles nota
  max(ima|imale?|imo)? genera(l|le) mogliche moglich geral possiveis possibili massimo mogelijke`);
/** What stands where a name would in the rows of a gradebook or report that are not people. */
const LABEL =
  exactly(`${SCOPE}?${FIGURE}(${OF}${SCOPE}){0,2} (nombre|numero|number)(d|de|di|of)${PUPIL}s
  (due)?date fecha(deentrega|limite)? dat(a|um) count sum weight range outof readonly muted
  manualposting summary notes comments signature assignments? question teachers? instructors? staff
  parents course subject school term room exported generated endofreport rango resumen notas firma
  observaciones tarea pregunta profess?(or|eur)(a|es|s|ado|i)? docent(es?|i|en) tutora? asignatura
  materia centro boys girls nin[oa]s chic[oa]s coefficient enseignante?s? filles garcons insegnanti
  lehr(er(in|innen)?|kraft|krafte) jungen madchen unterschrift leraren leerkracht(en)? jongens meisjes`);

const TITLE = [
  /^\p{L}+ \d{3}$/u,
  /^(#|\/\/)|:( |$)|\d[/.-]\d{1,2}[/.-]\d|\b20\d\d[/-]\d\d/,
  /^(year|grade|classe?|period|room|groupe?|section|table|team|form|page|week|curso|grupp?[oe]|clase|aula|equipo|mesa|p[aá]gina|klas(se)?|turma|groep|seite) (\d.*|\p{L}|(de )?C[PEM]\d?\b.*|de \d.*)$/iu,
  /^(tota(a?l|le)|printed|exported|generated|impreso|generado|exportado|listado|list[ae]|relaci[oó]n de|elenco|(klassen|schüler|namens)liste|\p{L}+lijst|[eé]lèves|alun(os|ni)|leerlingen)\b/iu,
  /\S (list|roster|register|class|report|export|students|pupils|alumnos|estudiantes|grade)\b(?!,)/i,
  /^\d{1,2} ?(\.?[ºª°]|st\b|nd\b|rd\b|th\b|[eè]me\b|[A-Fa-f]\b|\p{Ll}{4,}$)/u,
  / (the|is|are|for|by|on|this|with|from|por|para|que|con|es|pour|für|und|voor) /,
];

export function isEmail(text: string): boolean {
  return text.length < 255 && /^[^\s@]+@[^\s@]+$/.test(text);
}

/** Could be all or part of a name: mostly letters, and only a few words. */
export function isNameLike(cell: string): boolean {
  const text = withoutMarker(cell.slice(0, 300)).replace(/ ?<[^>]*>$/, '');
  return /^['‘’"]?\p{L}[^@/:=]*$/u.test(text.replace(/\([^)]*\)/g, '')) && wordCount(text) <= 9;
}

/** Null is a surname, where null and NULL are a database's blanks. */
export const isPlaceholder = (text: string): boolean => PLACEHOLDER.test(text) && text !== 'Null';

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

export const isWithdrawnStatus = (text: string): boolean => WITHDRAWN.test(keyOf(text));
export const isTestName = (text: string): boolean => TEST_NAME.test(keyOf(text));

export function isLabel(text: string): boolean {
  return LABEL.test(keyOf(text.slice(0, 200).replace(/\(.*/, '')).replace(/\d+$/, ''));
}

/** Whether a cell that is alone in its row reads as a heading or a note. */
export function isTitle(text: string): boolean {
  return TITLE.some((pattern) => pattern.test(text.slice(0, 300)));
}
