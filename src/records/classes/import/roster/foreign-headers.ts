import { keyOf } from '@/shared/tables/cells';
import { anyOf } from './words';

const within = (list: string): RegExp => new RegExp(anyOf(list.normalize('NFKD')), 'u');

const WHOLE = within(`氏名 姓名 名前 성명 ^фио ^піб ονοματεπωνυμο hovaten ^hoten ^adı?soyad
  ^adisoyad`);
const FAMILY = within(`nazwisko prijmeni priezvisko prezime priimek e[ft]terna[mv]n sukunimi soyad
  vezeteknev pavarde uzvards фамил прізвище презиме επωνυμο ^姓氏?$ ^성$ משפחה العا.*لة خانوادگی นามสกุล`);
const GIVEN = within(`^imie(i|$) nazwiskoi?imie jmeno ^meno$ forna[mv]n etunimi keresztnev ^prenume
  ^adı?$ ^vard[as]s?$ ^ime$ ^имя фамилияи?имя ^імя ^име$ ονομα ^名$ פרטי`);
const NAME =
  within(`^(elev(ens)?)?na[mv]n$ ^(oppilaan)?nimi$ ^nev$ ^(tanulo|diak)neve$ ^nume(le)?$ ^nama(siswa|murid|lengkap|$)
  ^isim$ 名字 이름 ^(ال)?اسم ^نام$ ^שם ชื่อ नाम`);

/**
 * The English for a name header in a language that has no rules here, or ''. Where every column
 * holds words, nothing else tells a header from a pupil, or given names from family names.
 */
export function foreignNameHeader(cell: string): string {
  const key = keyOf(cell);
  const [isFamily, isGiven] = [FAMILY.test(key), GIVEN.test(key)];
  if (WHOLE.test(key) || (isFamily && isGiven)) return 'Full name';
  if (isFamily) return 'Family name';
  return isGiven ? 'Given name' : NAME.test(key) ? 'Name' : '';
}
