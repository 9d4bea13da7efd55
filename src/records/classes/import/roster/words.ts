/**
 * A pattern for any of the words of a list. They are keys (see `keyOf`), so `Nom de l’élève` is
 * `nomdeleleve`, and each may be a pattern itself. Lists run through English, Spanish, French,
 * German, Portuguese, Italian and Dutch.
 */
export const anyOf = (list: string): string => `(?:${list.trim().split(/\s+/).join('|')})`;

export const exactly = (list: string): RegExp => new RegExp(`^${anyOf(list)}$`);

/** With the endings for number and gender: `Alumnos/as`, `Schüler*innen`. */
export const PUPIL = anyOf(`(student|pupil|learner|participant|attendee|member)s? child(ren)? person
  people (alumn|alun|alunn|alliev)(oa?|ao?|osas|oas|[oa]s|[ie]) alumnado kind(er|es|eren)?
  (estudiante|participante|estudante|eleve|enfant)s? asistente (etudiant|apprenant)e?s?
  (schue?ler|teilnehmer)(s|in|innen)? student([ei]|essa|en) partecipant[ei]
  (leerling|cursist)(en)? deelnemers?`);
export const USER = anyOf('users? usuari[oa] utilisateur benutzer utilizador utente gebruikers?');
export const CLASS = anyOf(`groups? grup(os?)? unidad sections? seccion(es)? class clase classes?
  groupes? division klassen? gruppen? turmas? grupp[oi] sezione klas (stam|les)?groep(en)?`);
/** `of the`, or nothing. */
export const OF = `${anyOf('of(the)? d[aeiou]?s? del(l?[aeo]?s?) der van(de|het)?')}?`;
