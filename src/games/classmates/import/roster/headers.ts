import { keyOf, vocabulary } from '../../../../shared/tables/cells';
import type { Meaning } from './meanings';

export interface Header {
  meaning: Meaning;
  key: string;
  /** Of two columns with one meaning, the lower rank is the better. */
  rank: number;
}

const FAMILY_FIRST = `lastfirst lastfirstname lastnamefirstname lastfirstmiddle lastfirstmi
  lastnamefirst namelastfirst surnamefirstname surnameforename surnamename familynamegivenname
  surnameandname apellidosynombre apellidosynombres apellidoynombre apellidosnombre
  apellidosnombres apellidonombre apellidoynombres cognomsinom cognomsnom`;
const FIRST_SURNAME =
  'primerapellido apellido1 1apellido 1erapellido 1oapellido apellidopaterno paterno lastname1 surname1 firstsurname cognom1 primercognom';
const SECOND_SURNAME =
  'segundoapellido apellido2 2apellido 2oapellido 2doapellido apellidomaterno materno lastname2 surname2 secondsurname secondlastname cognom2 segoncognom';
const BARE_NAME = 'name names nombre nombres nom nome';
const PERSON = `student students pupil pupils learner learners child children participant
  participants attendee attendees member members person people alumno alumna alumnoa alumnos alumnas
  alumnosas alumnoas alumnado estudiante estudiantes participante participantes asistente alumne`;
const DOUBTFUL_ID = 'schoolid number no num numero n code codigo clave';
const ACTIVE_FLAG = 'active isactive activo activoa enrolled';
const DELETED_FLAG = 'deleted isdeleted tobedeleted withdrawn dropped eliminado borrado baja';

/** The keys of the headers for each meaning, the best first. */
const VOCABULARY: [Meaning, string][] = [
  [
    'whole',
    `fullname nombrecompleto nombresyapellidos nombreyapellidos nombreyapellido
    nombreapellidos nombreapellido nombresapellidos firstlast firstandlastname firstnamelastname
    firstlastname firstnameandlastname firstnamesurname nameandsurname namesurname wholename
    completename ${FAMILY_FIRST} ${BARE_NAME} sortablename sortname displayname nombreparamostrar
    nombremostrado nameoriginalname ${PERSON}`,
  ],
  [
    'given',
    `firstname firstnames givenname givennames forename forenames first given fname
    christianname nombredepila primernombre nombre1 prenom vorname`,
  ],
  [
    'family',
    `lastname lastnames familyname surname surnames last family lname apellidos apellido
    ${FIRST_SURNAME} ${SECOND_SURNAME} preferredlastname preferredsurname secondname cognoms
    apelidos sobrenome nachname nomdefamille`,
  ],
  [
    'preferred',
    `preferredfirstname preferredgivenname preferredforename preferredname preferred
    prefname preferredfirst chosenname chosenfirstname knownas goesby nombrepreferido
    nombreelegido nombresocial nombresentido nombredepreferencia`,
  ],
  [
    'username',
    `username nombredeusuario nombreusuario usuario login loginid sisloginid loginname
    userlogin netid user iddeiniciodesesion iddeiniciodesesiondesis iddeiniciodesesiondelsis
    usuarioidea webid`,
  ],
  [
    'email',
    `email emailaddress mail schoolemail primaryemail emailid correo correoelectronico
    direcciondecorreo direcciondecorreoelectronico direccionemail direcciondeemail correoe
    correoinstitucional correoelectronicopersonal correu upn userprincipalname participantidupn
    iddeparticipanteupn`,
  ],
  [
    'id',
    `studentid studentnumber studentno studentnum pupilid sisuserid sisid orgdefinedid idnumber
    identifier noidescolar nidescolar idescolar numeroidescolar numerodeid numerodeidentificacion
    iddeusuariodesis iddeusuariodelsis idusuariosis iddesis idsis iddefinidoporlaorganizacion
    idalumno idestudiante nia nre nodematricula numerodematricula matricula expediente noexpediente
    nodeexpediente numerodeexpediente identificador identificacion admissionnumber admissionno admno
    rollnumber rollno localid stateid statestudentnumber upi id userid iddeusuario sourcedid
    ${DOUBTFUL_ID}`,
  ],
  [
    'group',
    `group groups grupo grupos unidad section sections seccion secciones class clase classname
    groupname sectionname homeroom form reggroup reg tutorgroup period periodo team equipo grup
    cohort curso`,
  ],
  [
    'role',
    'role roles rol userrole courserole rolename roletype usertype enrollmenttype tipodeusuario perfil papel funcion',
  ],
  [
    'status',
    `status estado estadomatricula estadodematricula estadodelamatricula enrollmentstatus
    enrolmentstatus enrollstatus enrollmentstate situacion ${DELETED_FLAG} ${ACTIVE_FLAG}`,
  ],
  [
    'photo',
    `photo photofile photofilename photoname foto fotografia archivodefoto archivofoto
    picture picturefile image imagefile imagefilename imagename imagen portrait filename file archivo`,
  ],
];

const HEADERS = new Map<string, Header>(
  VOCABULARY.flatMap(([meaning, list]) =>
    [...vocabulary(list)].map((key, rank): [string, Header] => [key, { meaning, key, rank }]),
  ),
);

export const familyFirst = vocabulary(FAMILY_FIRST);
export const firstSurname = vocabulary(FIRST_SURNAME);
export const secondSurname = vocabulary(SECOND_SURNAME);
/** The whole name when alone, and the given name beside a surname. */
export const bareName = vocabulary(BARE_NAME);
/** These also turn up as titles, and as values in a role column. */
export const personWord = vocabulary(PERSON);
/** These are as often a row number, or the school's own number. */
export const doubtfulId = vocabulary(DOUBTFUL_ID);
export const activeFlag = vocabulary(ACTIVE_FLAG);
export const deletedFlag = vocabulary(DELETED_FLAG);

/** Says whose column it is without changing what it holds: `Student first name`. */
const OWN_PREFIX =
  /^(students?|pupils?|learners?|childs?|participants?|attendee|member|user|your|alumnoa?|estudiante)?(legal|official)?/;
const OWN_SUFFIX =
  /(del?|dela|dellas?|delos|of|ofthe)?(alumn(oa?|a|os|ado)|estudiantes?|participante|student|pupil|child|required|legal)$/;
export const SOMEONE_ELSE =
  /parent|guardian|mother|father|teacher|contact|tutor|padre|madre|profesor|docente/;

/** What a header means. The whole of it must match, so `Nombre Primer tutor` means nothing. */
export function readHeader(cell: string): Header | undefined {
  const key = keyOf(cell);
  const exact = HEADERS.get(key);
  if (exact || !key || SOMEONE_ELSE.test(key)) return exact;
  const unbracketed = keyOf(cell.normalize('NFKC').replace(/\([^)]*\)|\[[^\]]*\]/g, ''));
  const own = (text: string): string => text.replace(OWN_PREFIX, '').replace(OWN_SUFFIX, '');
  return HEADERS.get(own(key)) ?? HEADERS.get(unbracketed) ?? HEADERS.get(own(unbracketed));
}
