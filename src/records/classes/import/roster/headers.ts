import { keyOf } from '@/shared/tables/cells';
import type { ColumnMeaning } from './meanings';
import { anyOf, CLASS, OF, PUPIL, USER } from './words';

const NAME = anyOf('names? nombres? noms? nom[ei]s? naam');
const FIRST = anyOf('1(er|o|e)? prim(er|eiro|o) premier erster eerste');
const GIVEN = anyOf(`(first|given)(names?)? name(first|given) (fore|f|christian)names? nombredepila
  ${FIRST}(nombre|nome) nombre1 nomeproprio prenome ${FIRST}?(prenoms?|vornamen?|voorna(am|men))1?`);
const FAMILY = anyOf(`(last|family)(names?)? name(last|family) (sur|l|second)names? apellidos?
  cognoms nomdefamille (nach|familien|zu)name sobrenomes? ultimonome apelidos cognom[ei]
  (achter|familie)naam`);
const SURNAME = `(${FAMILY}|cognom)`;
const MIDDLE = '(and)?(middle(names?|initial)?|mi)';
const AND = '(and|y|et|und|en?)?';
const CHOSEN = anyOf(`preferred pref chosen preferid[oa] elegido social sentido depreferencia dusage
  usuel prefere bevorzugter preferito`);
const NUMBER = '(number|num|no?|nr|numero|nummer|code|codigo|codice)';
const ID = '(id|identificador|identificacion|identificacao|identification|identificativo)';

/**
 * For each meaning, its kinds of column and their headers. A header is of the first kind that it
 * fits, and of two columns with one meaning the earlier kind is the better.
 */
const KINDS = {
  given: { given: `${GIVEN}(${MIDDLE})?` },
  family: {
    particle: 'tussenvoegsels? tussenv voorvoegsels? namenszusatz',
    firstSurname: `(primer|1|1er|1o|first)${SURNAME} (apellido)?paterno ${SURNAME}1`,
    family: FAMILY,
    otherFamily: `${CHOSEN}${FAMILY} nomd(usage|enaissance)`,
    secondSurname: `(segundo|segon|2|2o|2do|second)${SURNAME} (apellido)?materno ${SURNAME}2`,
    apelido: 'apelido',
  },
  preferred: {
    preferredGiven: `${CHOSEN}${GIVEN} ${GIVEN}${CHOSEN} rufname roepnaam`,
    preferred: `${CHOSEN}${NAME} ${NAME}${CHOSEN} preferred knownas goesby`,
  },
  nickname: { nickname: 'nick(names?)? apodos? surnoms? spitznamen? alcunha soprannome bijnaam' },
  note: {
    note: `(${NAME}|namens)?(pron[ou]ncia([ct]ion)?|phonetic|aussprache|uitspraak)${OF}${NAME}?
      pronunciationguide phoneticspelling howto(say|pronounce)(it|(the|my|your)?${NAME})? pronounced
      soundslike comose(dice|pronuncia)`,
  },
  pronouns: {
    pronouns: `(${CHOSEN}|personal|gender)?prono(uns?|mbres?|me?s?|men|mi)(${CHOSEN}s?)?
      voornaamwoord(en)?`,
  },
  username: {
    username: `${USER}(${NAME}|login|idea)? ${NAME}${OF}${USER} (sis)?login(id|name)? netid webid
      identifiant iddeiniciodesesion(del?sis)? anmeldename inlognaam`,
  },
  whole: {
    surnamesFirst: `(apellidos|cognoms)(${AND}|i)${NAME}`,
    familyFirst: `${NAME}?${FAMILY}${AND}(${GIVEN}|${NAME})(${MIDDLE})? ${NAME}${AND}${GIVEN}`,
    whole: `(full|whole|complete|voller|vollstandiger|volledige)${NAME} ${NAME}completo? nominativo
      (${GIVEN}|${NAME}|voo?r)${AND}(${FAMILY}|apelido) ${GIVEN}${AND}${NAME}`,
    // These two are the whole name when alone, and else the half of it that has no column.
    longName: 'l[ao]ngname',
    name: NAME,
    displayName: `(sortable|sort|display|anzeige|weergave|nameoriginal)${NAME}
      ${NAME}(paramostrar|mostrado|affiche|daffichage|deexibicao|visualizzato)`,
    // Also turns up as a title, and as a value in a role column.
    pupil: PUPIL,
  },
  email: {
    email: `(school|primary|(direccion|adresse|endereco|indirizzo)${OF})?(e?mail|corre[ou]|courriel)
      e?mail(add?ress?e?|id) (direccionde)?correo(e|electronico(personal)?|institucional) upn
      correioeletronico postaelettronica userprincipalname (participantid|iddeparticipante)upn`,
  },
  id: {
    schoolId: `(state)?${PUPIL}(${ID}|${NUMBER}) (${ID}|${NUMBER})${OF}${PUPIL} sis(user)?id nia nre
      id(de)?(usuario)?${OF}sis orgdefinedid iddefinidoporlaorganizacion id${NUMBER} identifier ine
      ${NUMBER}?${OF}(${ID}?escolar|matric[uo]l[ae]|expediente|processo) ${NUMBER}${OF}${ID} upi
      (admission|adm|roll|matrikel|stam)${NUMBER} perm(id|${NUMBER})? (local|state)id externkey`,
    id: `${ID} ${USER}id id${OF}${USER} sourcedid`,
    // As often a row number, or the school's own.
    number: `${NUMBER} schoolid clave`,
  },
  group: {
    group: `${CLASS}${NAME}? ${NAME}${OF}${CLASS}`,
    looseGroup: 'homeroom form reg(group)? tutorgroup periodo? team equip[oe] cohort',
    course: 'curso kurs',
  },
  role: {
    role: `(course)?roles?(name|type)? (user|enrollment)type tipodeusuario rol(len?)? perfil profil
      pape(l|is) funcion fonction funktion funcao ruol[oi] functie`,
    type: 'type? tipo position cargo',
  },
  status: {
    status: `(enroll?(ment)?)?status enrollmentstate statut etat stato
      (estado|situacion|situacao)(${OF}matricula)?`,
    activeFlag: '(is)?active activoa? enrolled actif aktiv ativo attivo actief',
    deletedFlag: `(is|tobe)?deleted withdrawn dropped elimina[dt]o borrado baja supprime radie
      geloscht abgemeldet excluido ritirato verwijderd uitgeschreven`,
  },
  photo: {
    photo: `(photo|picture|image|foto|bild)(file|datei|bestand)?(name)? fotografia imagen portrait
      (archivo|fichier|arquivo)${OF}(foto|photo)`,
    file: 'file(name)? archivo fichier datei(name)? arquivo bestand(snaam)?',
  },
  ignore: {
    // Heads a log, in which a person has a row for each time that they came or went.
    log: `${USER}(action|aktion|actie) (accion|action|acao|azione)${OF}${USER} (join|leave)time
      horade(union|entrada|salida|saida) heured(arrivee|edepart) beitrittszeit oradiingresso`,
  },
} satisfies Record<ColumnMeaning, Record<string, string>>;

type Kind = { [M in ColumnMeaning]: keyof (typeof KINDS)[M] }[ColumnMeaning];
/** The lower the rank, the better. */
export type Header = { meaning: ColumnMeaning; kind: Kind; rank: number };

/** Says whose column it is without changing what it holds: `Student legal first name`. */
const OWN = anyOf(`${PUPIL} childs user your legal official required obligatorio obligatoire`);
const HEADERS = Object.entries(KINDS).flatMap(([meaning, kinds]) =>
  Object.entries<string>(kinds).map(([kind, list], rank) => ({
    header: { meaning, kind, rank } as Header,
    pattern: new RegExp(`^${OWN}{0,2}${anyOf(list)}((${OF}|und)${OWN}){0,2}$`),
  })),
);

export const SOMEONE_ELSE =
  /parent|guardian|[mf][oa]ther|teacher|contact|tutor|[pm]adre|profess?or|docent|[pm]ere|responsa|enseignant|eltern|mutter|vater|lehrer|mae|pai|encarregad|genitor|ouder|moeder|vader/;

/** What a header means. The whole of it must fit, so `Nombre Primer tutor` means nothing. */
export function readHeader(cell = ''): Header | undefined {
  const find = (key: string): Header | undefined =>
    HEADERS.find(({ pattern }) => pattern.test(key))?.header;
  const key = keyOf(cell);
  const exact = find(key);
  if (exact || !/[([（]/.test(cell) || SOMEONE_ELSE.test(key)) return exact;
  return find(keyOf(cell.normalize('NFKC').replace(/\([^)]*\)|\[[^\]]*\]/g, '')));
}
