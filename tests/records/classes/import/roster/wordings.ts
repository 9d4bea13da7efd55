import { lines } from './lists';

const PAIRS = ['Kofi;Boateng', 'Lucía;Peña', 'Ylva;Lind'];
const TURNED = ['Boateng;Kofi', 'Peña;Lucía', 'Lind;Ylva'];
const WHOLE = ['Kofi Boateng', 'Lucía Peña', 'Ylva Lind'];
const under = (rows: string[], ...tops: string[]): Record<string, string> =>
  Object.fromEntries(tops.map((top) => [JSON.stringify(top), lines(top, ...rows)]));

/** A header; a pupil's role and status; another role; another status; a test account; two labels. */
const REPORTS = {
  French:
    'Prénom;Nom de famille;Rôles;Statut|Étudiant;Actif|Enseignant non éditeur|Radié|Élève;test|Moyenne de la classe|Points possibles',
  German:
    'Vorname;Nachname;Rolle;Status|Teilnehmer/in;Aktiv|Lehrkraft|Gelöscht|Test;Schüler|Klassendurchschnitt|Mögliche Punkte',
  Portuguese:
    'Nome;Sobrenome;Função;Situação|Aluna;Matriculado|Professora|Transferido|Aluno;de teste|Média da turma|Pontos possíveis',
  Italian:
    'Nome;Cognome;Ruolo;Stato|Studente;Attivo|Insegnante|Ritirata|Studente;di prova|Media della classe|Punti possibili',
  Dutch:
    'Voornaam;Achternaam;Rol;Status|Leerling;Actief|Leerkracht|Uitgeschreven|Test;Leerling|Klasgemiddelde|Mogelijke punten',
};

function report(words: string): string {
  const [header, pupil, staff, gone, account, ...labels] = words.split('|');
  const others = [`Dana;Hale;${staff}`, `Lee;Moss;;${gone}`, account];
  return lines(header, ...labels, ...PAIRS.map((name) => `${name};${pupil}`), ...others);
}

export const OTHER_LANGUAGES = {
  ...Object.fromEntries(
    Object.entries(REPORTS).map(([language, words]) => [`a report in ${language}`, report(words)]),
  ),
  ...under(
    TURNED,
    'NOM;PRÉNOM',
    'Liste des élèves\nNom de l’élève;Prénom de l’élève',
    'Name;Vorname',
    'Klassenliste 7b\nSchüler_Nachname;Schüler_Vorname',
    'Familienname des Kindes;Rufname',
    'Name;Rufname',
    'Langname;Vorname',
    'Apelido;Nome próprio',
    'Cognome dell’alunno;Nome dell’alunno',
    'Naam;Voornaam',
    'Achternaam leerling;Roepnaam leerling',
    'Pupil Legal Last;Pupil Legal First and Middle Name',
    'name_last;name_first',
    'Stu Last Name;Stu First Name',
    'Student Last Name *;Student First/Middle *',
  ),
  ...under(
    WHOLE.map((name, at) => `${at + 1};${name};F`),
    'N°;Élève;Sexe',
    'Nr.;Vor- und Nachname;Geschlecht',
    'Nr.;Schüler/in;Geschlecht',
    'Nr.;Schülerinnen und Schüler;Geschlecht',
    'Nº;Nome do(a) aluno(a);Sexo',
    'N.;Nome e cognome;Sesso',
    'Nr;Naam van de leerling;Geslacht',
  ),
  ...under(
    TURNED.map((name) => name.replace(';', ' ')),
    'Nom et prénom',
    'Name, Vorname',
    'Cognome e nome',
    'Achternaam en voornaam',
  ),
  ...under(
    WHOLE,
    'Liste des élèves',
    'Klasse 7b',
    'Turma 5A',
    'Elenco alunni',
    'Groep 6',
    '6ème B',
  ),
  'a French report with a count and a block of staff': lines(
    'Nombre d’élèves;3',
    'Prénom;Nom',
    ...PAIRS,
    'Effectif;3',
    '',
    'Enseignants',
    'Dana;Hale',
  ),
  'a German list with a flag': lines(
    'Vorname;Name;Aktiv',
    ...PAIRS.map((name) => `${name};ja`),
    'Lee;Moss;nein',
  ),
  'a German log': lines(
    'Vollständiger Name;Benutzeraktion',
    ...[...WHOLE, ...WHOLE].map((name) => `${name};Beigetreten`),
  ),
};

export const TEMPLATES = {
  ...under(
    PAIRS,
    'First name;Last name\nRequired;Required',
    'First name;Last name\n(mandatory);(optional)',
    'First name;Last name\ne.g. John;e.g. Smith',
    'First name;Last name\nThe pupil’s first name;The pupil’s surname',
    'First name;Last name\nAs on the birth certificate;Up to 50 characters',
    'Vorname;Nachname\nWie im Ausweis;Maximal 50 Zeichen',
    'Nombre;Apellidos\nEscribe aquí el nombre;Escribe aquí los apellidos',
    'Prénom;Nom\nObligatoire. Le prénom de l’élève;Obligatoire. Son nom',
    'Vorname;Nachname\nVorname des Kindes;Nachname des Kindes',
    'Vorname;Nachname\nBitte hier eintragen;Pflichtfeld',
    'Nome;Sobrenome\nDigite o nome do aluno;Digite o sobrenome',
    'Nome;Cognome\nInserire il nome;Inserire il cognome',
    'Voornaam;Achternaam\nVul hier de voornaam in;Vul hier de achternaam in',
  ),
  ...under(
    WHOLE.map((name, at) => `${name};p${at}@example.org`),
    'Name;Email\nType one student on each line.;name@example.org',
    'Name;Email\nExample: Jo Bloggs;jo@example.org',
  ),
};
