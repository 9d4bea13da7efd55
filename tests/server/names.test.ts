import { expect, test } from 'vitest';
import { MAX_PLAYER_NAME } from '@/engine/ranking';
import { LIMITS } from '@/server/access/limits';
import { nicknamesIn } from '@/server/rooms/nicknames';
import { isRudeName } from '@/server/rude-names';
import { LANGUAGES } from '@/shared/i18n/languages';

const list = (text) => text.split(/,\s+/);

test('real names are accepted', () => {
  const names = list(`Analía, Anaïs, Ana L, AnaLucía, Annalise, Anusha, Assunta, Cassandra, Hassan,
    Titus, Tito, Nigel, Nazir, Nazia, Ignazio, Yamashita, Matsushita, Shital, Dikshit, Hitchcock,
    Cockburn, Dickson, Dick, Fanny, Van Dyke, Cummings, Sexton, Essex, Fukuda, Phuc, Pornchai, Putri,
    Saputra, Vergara, Concha, Kike, Maricarmen, Penélope, Peña, Pennington, Penni, Pollard, Zorrilla,
    Ramón, Cornelia, Conor, Cono, Wang, Wankhede, Butt, Gay, Dong, Gaylord, Sasha Hitomi, Rashit,
    Ira Perez, Jo Derby, Chi Ng, Ching Adams, Niger, Nigar, Negrete, Tom B, 李明, محمد, Sam 2015, J.R.,
    Shi T., Anu S, Na Zi, Dick King, Dickman, Tom Cockram, Ali Butt, Buttler, Scunthorpe, Penistone,
    Cass Holt, Jess Exton, Josh Itani, Lucas Sole, Luca Calvo, Clara Peña, Massimo,
    Bích Ngọc, Fu, Dildora, Abbos, De Cock, Elcock, Tuana L, Bagas S`);
  expect(names.filter(isRudeName)).toEqual([]);
});

test('rude names are refused', () => {
  const names =
    list(`fuck, FUUUCK you, xXfuckerXx, f u c k, f.u.c.k, f*ck, shit, sh1t, shit99, $hit,
    s h i t, ShitHead, BigAss, asshole, a55, b1tch, cunt, wanker, penis, slut, dickhead, n1gger, tits,
    Hitler, nazi, puta, PUT4, hijo de puta, ElPuto, putaaa, mierda, m13rda, cabrón, coño, gilipollas,
    pendejo, maricón, verga, culo, p u t a, Imbécil, ｆｕｃｋ`);
  expect(names.filter((name) => !isRudeName(name))).toEqual([]);
});

test('so are those that are split by spaces or run together', () => {
  const names =
    list(`fu ck, fuc k you, sh it, shi t, s hit, cu nt, bi tch, as s hole, pe nis, nig ger,
    pu ta, mier da, gili pollas, hit ler, eatshit, pieceofshit, holyshit, shitbrain, mycunt, bigtits,
    ilovepenis, kissmyass, fatass, suck my dick, bigcock, butthead, dickwipe, mrpenis, tuputamadre,
    eresunputo, comemierda, caraculo, chupamelapolla, laputaprofe, e4tsh1t, Ana sh it`);
  expect(names.filter((name) => !isRudeName(name))).toEqual([]);
});

test.each(LANGUAGES)('there is a clean made-up name in %s for every seat', (language) => {
  const names = nicknamesIn(language, 1);
  expect(new Set(names).size).toBeGreaterThan(LIMITS.playersPerRoom);
  expect(names.filter(isRudeName)).toEqual([]);
  expect(names.filter((name) => name.length > MAX_PLAYER_NAME)).toEqual([]);
  expect(nicknamesIn('en', 1).includes(names[0])).toBe(language === 'en');
});

test('ordinary French, German, Brazilian, Ukrainian and Arab names are accepted', () => {
  const names = list(`Anaëlle, Constance, Conan, Bénédicte, Gaspard, Titouan, Cunégonde, Massé,
    Assia, Jean-Baptiste, Lassalle, Dupuis, Cocteau, Sixtine, Kuntz, Fuchs, Dickmann, Jürgen, Aßmann,
    Weiß, Hassel, Titze, Wanke, Schmidt, Fick, Annika, Nazar, Nazarii, Assis, Cássio, Conceição,
    Cunha, Pinto, Fagundes, Cauã, Tainá, Anísio, Penha, Assunção, Picanço, Cacau, Semen, Семен,
    Назар, Анастасія, Ярослава, Пилип, Сергій, Дем’ян, Kondratiuk, Shytko, Anas, Anass, Assad, Assil,
    Nassim, Nazih, Nazira, Fakhri, Fouad, Shatha, Bassam, Kassem, Nasser, Asma, Wassim, Anis,
    Abdel Nasser, Al Assi, ليلى, أنس, عبد الله, فاطمة الزهراء, زكريا, كوثر`);
  expect(names.filter(isRudeName)).toEqual([]);
});
