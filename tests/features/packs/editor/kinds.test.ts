import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  bringBack,
  readOtherwise,
  setHeader,
  setRole,
  setSecondParts,
  splitAtSlashes,
  swapSides,
} from '@/features/packs/editor/table-edits';
import { readPack } from '@/records/packs/reader/read-pack';
import { mutated, noneIfRefused } from '../../../shared/tables/mutated';
import { workbook } from '../../../shared/tables/workbook';
import { heading, item, paragraph, table, wordDocument } from './document';
import { brief, outcomeOf, read } from './reading';

const KINDS = {
  'flashcard exports': [
    [
      '#separator:Semicolon\n#html:true\n#deck column:1\nBio;"<i>Zelle</i>";"Kleinster&nbsp;Baustein"\nBio;Kern;Mitte<br>der Zelle',
      'Zelle=Kleinster Baustein|Kern=Mitte der Zelle',
    ],
    [
      '#separator:Pipe\n#tags column:3\nchat[sound:a.mp3]|cat|pets\nchien|dog|farm',
      'chat=cat|chien=dog',
    ],
    [
      '#separator:comma\n#columns:Back,Front\nIt purrs,cat\nIt barks,dog',
      'cat=It purrs|dog=It barks',
    ],
    [
      '<b>cat</b>\tA pet &amp; a hunter\ndog\t<img src="d.png">It barks',
      'cat=A pet & a hunter|dog=It barks',
    ],
    ['#hashtag\n<b>\nbold', '#hashtag|<b>|bold'],
  ],
  'cards on one line': [
    ['perro,dog;gato,cat', 'perro=dog|gato=cat'],
    [
      'río\tAgua que corre;lago\tAgua quieta; a veces salada;mar\tAgua salada',
      'río=Agua que corre|lago=Agua quieta; a veces salada|mar=Agua salada',
    ],
    [
      'kit - A young fox; cub - A young bear, or lion;\n',
      'kit=A young fox|cub=A young bear, or lion',
    ],
    [
      'kit,A young fox;\ncub,A young bear;\npup,A young seal;',
      'kit=A young fox|cub=A young bear|pup=A young seal',
    ],
    ['otter - swims, dives; plays, eats', 'otter=swims, dives; plays, eats'],
    ['cat; dog; hen', 'cat|dog|hen'],
  ],
  'wrapped hints': [
    [
      'marea - Subida y bajada\ndel nivel del mar,\ndos veces al día.\nola - Agua que se mueve.',
      'marea=Subida y bajada del nivel del mar, dos veces al día.|ola=Agua que se mueve.',
    ],
    [
      'Mond\tEr kreist um die\nErde und leuchtet.\nStern\tEine ferne Sonne.',
      'Mond=Er kreist um die Erde und leuchtet.|Stern=Eine ferne Sonne.',
    ],
    [
      'tide,The rise and fall of\nthe sea\nwave,Water on the move',
      'tide=The rise and fall of the sea|wave=Water on the move',
    ],
    [
      'tide\tThe rise and fall\nwave\nice cream\nreef\tA ridge of coral.',
      'tide=The rise and fall|wave|ice cream|reef=A ridge of coral.',
    ],
    [
      'Word\tMeaning\ntide\tThe rise and fall\nof the sea.\nreef\tCoral',
      'tide=The rise and fall of the sea.|reef=Coral',
    ],
  ],
  quizzes: [
    [
      'Correct,Option 2,Option 1,Question\n2.0,honey,milk,What do bees make?',
      'honey=What do bees make?',
    ],
    [
      workbook({
        rows: [
          ['', 'Quiz template'],
          ['', 'Add questions, at least two answers and a time limit.'],
          [],
          [
            '',
            'Question - max 120 characters',
            'Answer 1 - max 75 characters',
            'Answer 2 - max 75 characters',
            'Time limit (sec) – 5, 10, 20',
            'Correct answer(s) - choose at least one',
          ],
          [1, 'What do bees make?', 'milk', 'honey', 5, 2],
          [2, 'What do hens lay?', 'eggs', 'wool', 5, 1],
        ],
      }),
      'honey=What do bees make?|eggs=What do hens lay?',
    ],
    [
      'Pregunta;Opción A;Opción B;Opción C;Respuesta correcta\n¿Qué da la vaca?;miel;lana;leche;C\n¿Qué da la oveja?;lana;seda;;a',
      'leche=¿Qué da la vaca?|lana=¿Qué da la oveja?',
    ],
    [
      'Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2\nWhat do bees make?,honey,milk,silk',
      'honey=What do bees make?',
    ],
    [
      'Frage,Antwort 1,Antwort 2,Richtige Antwort\nWas gibt die Kuh?,Honig,Milch,Milch',
      'Milch=Was gibt die Kuh?',
    ],
    ['Question,A,B,C,Correct\nWhat do bees make?,milk,honey,silk,B', 'honey=What do bees make?'],
    [
      'Kysymys,Vastaus 1,Vastaus 2,Oikea\nMitä lehmä antaa meille?,hunaja,maito,2\nMitä kana munii meille?,muna,villa,1',
      'maito=Mitä lehmä antaa meille?|muna=Mitä kana munii meille?',
    ],
  ],
  'lists side by side': [
    [
      'Mot;Définition;;Mot;Définition\nchat;Il miaule;;coq;Il chante\nchien;Il aboie;;;',
      'chat=Il miaule|chien=Il aboie|coq=Il chante',
    ],
    ['1,cat,3,hen\n2,dog,4,cow', 'cat|dog|hen|cow'],
    ['Week 1,Week 2\ncat,hen\ndog,cow', 'cat|dog|hen|cow'],
    ['Lista A\tLista B\tLista C\ngato\tvaca\toso\nperro\t\tpez', 'gato|perro|vaca|oso|pez'],
    [
      'cat\tIt purrs at you\then\tIt lays an egg\ndog\tIt barks at you\tcow\tIt gives us milk',
      'cat=It purrs at you|dog=It barks at you|hen=It lays an egg|cow=It gives us milk',
    ],
    ['cat,gato,,hen,gallina\ndog,perro,,cow,vaca', 'cat=gato|dog=perro|hen=gallina|cow=vaca'],
    ['1. cat\t3. hen\n2. dog\t4. cow', 'cat|hen|dog|cow'],
    ['Monday,Tuesday,Friday\ncat,hen,pig\ndog,cow,rat', 'cat|dog|hen|cow|pig|rat'],
  ],
  grids: [
    ['Wörter der Woche\n\nHaus   Maus   Baum\nHund   Mond', 'Haus|Maus|Baum|Hund|Mond'],
    ['кіт  пес  ice cream\nмиша  кінь  вовк', 'кіт|пес|ice cream|миша|кінь|вовк'],
    [
      'apple pear plum grape\nlemon lime melon peach',
      'apple|pear|plum|grape|lemon|lime|melon|peach',
    ],
    ['a piece of cake\nonce in a blue moon', 'a piece of cake|once in a blue moon'],
    ['cat    It purrs at you\ndog    It barks at you', 'cat=It purrs at you|dog=It barks at you'],
    ['cat - It purrs.  A pet\ndog - It barks.  A pet', 'cat=It purrs. A pet|dog=It barks. A pet'],
    ['ice  cream\ncat\ndog', 'ice cream|cat|dog'],
  ],
  headings: [
    ['3. Woche\n\n1. Haus\n2. Maus', 'Haus|Maus'],
    ['1. Week\n2. Month\n3. Year', 'Week|Month|Year'],
    ['Mira\tCopia\tEscribe\ncasa\t\t\nperro\t\t', 'casa|perro'],
    ['Year 3 Spellings – Autumn\nant - An insect\nbee - It hums', 'ant=An insect|bee=It hums'],
    ['Topic: Space\nDue: Friday\n\nstar\nmoon', 'star|moon'],
    ['Mars - A planet\nstar\nmoon', 'Mars=A planet|star|moon'],
    ['1. cat\n2. dog\nGood luck!', 'cat|dog'],
    [
      'Dictée du lundi\nLes animaux\n1) chat\n2) chien\nLa maison\n1) porte\n2) mur',
      'chat|chien|porte|mur',
    ],
    ['Animals\ncat\ndog\n\nFood\nbread\nrice', 'cat|dog|bread|rice'],
    ['ELÄIMET\nKissa\nKoira\n\nRUOKA\nLeipä\nRiisi', 'Kissa|Koira|Leipä|Riisi'],
    ['Тиждень 3\nкіт\nпес', 'кіт|пес'],
    ['Our Solar System\nsun - A star\nmoon - It orbits us', 'sun=A star|moon=It orbits us'],
    [
      'Nom : ________  Date : ________\nLearn these for the test on Friday.\ncat\ndog\nhen',
      'cat|dog|hen',
    ],
    ['Name: Sam\nTest date: Friday\n1. cat ________\n2. dog ________', 'cat|dog'],
    ['Week 1: cat, dog\nWeek 2: hen, cow', 'cat|dog|hen|cow'],
    ['Word,Hint\nUnit 1,\ncat,A pet\n\nWord,Hint\ndog,It barks', 'cat=A pet|dog=It barks'],
    ['New York\ncat\ndog', 'New York|cat|dog'],
    ['Monday\nTuesday\n\nMarch\nApril', 'Monday|Tuesday|March|April'],
    ['London\n\ncat\n\ndog', 'London|cat|dog'],
    ['1. cat\n2. dog\n3. hen\ncow', 'cat|dog|hen|cow'],
  ],
  endings: [
    ['die Tür, -en,door\ndas Ei, -er,egg', 'die Tür=door|das Ei=egg'],
    ['rosa, rosae, f. - rose\nmalum² - apple', 'rosa=rose|malum=apple'],
    ['equip (–ped, –ment)\nquick (-ly)', 'equip|equipped|equipment|quick|quickly'],
    ['bank (river)\tIts edge\nlake\tStill water', 'bank=Its edge|lake=Still water'],
    ['1. accident(ally)\n2. forward(s)\n3. km/h', 'accident|accidentally|forward|forwards|km/h'],
    ['petit(e) - small\n(un)happy - glad', 'petit=small|happy=glad'],
    ['possess (-ion), quick (ly), and/or', 'possess|possession|quick|quickly|and/or'],
    ['Wort,Punkte\nBlume(n),1\nBaum,2', 'Blume|Baum'],
    [
      'make(ing)\nhappy(ly)\nrun(ing)\nbaby(s)\ngentle(ly)\nbox(s)',
      'make|happy|run|baby|gentle|box',
    ],
    ['ami(s) - friend\ngrand(e) - tall\nle chat(s) - cat', 'ami=friend|grand=tall|le chat=cat'],
    ['die Tür, -en\nder Vogel, ¨-\ndas Haus (¨-er)', 'die Tür|der Vogel|das Haus'],
    ['der Lehrer, - - teacher\ndie Uhr, -en - clock', 'der Lehrer=teacher|die Uhr=clock'],
    ['die Tür, -en;door\ndas Haus, ¨-er;house', 'die Tür=door|das Haus=house'],
    ['der Hund, die Hunde\ndie Katze, die Katzen', 'der Hund|die Katze'],
    [
      'Ca(OH)2\tlime\niron (III) oxide\trust\nsin(x)\ta wave',
      'Ca(OH)2=lime|iron (III) oxide=rust|sin(x)=a wave',
    ],
    ['Yes, please\tJa, bitte\nthanks\tdanke', 'Yes, please=Ja, bitte|thanks=danke'],
  ],
  'parts of speech': [
    [
      'Kelime,Tür,Anlam\ncesur,sıfat,Korkusuz olan\nkoşmak (fiil),fiil,Hızlı gitmek',
      'cesur=Korkusuz olan|koşmak=Hızlı gitmek',
    ],
    ['run\tverb\tTo go fast\nred\tadj.\tA colour', 'run=To go fast|red=A colour'],
    ['Palabra;Categoría gramatical;Significado\ncorrer (v.);verbo;Ir deprisa', 'correr=Ir deprisa'],
    [
      'run (v) - To go fast\nplay (n, v): A game\nred (adj.) A colour\nfox (noun)\nowl [n.]',
      'run=To go fast|play=A game|red=A colour|fox|owl',
    ],
    ['run,verb\nred,adjective', 'run|red'],
    ['run - verb - To go fast\nred - adjective - A colour', 'run=To go fast|red=A colour'],
    ['noun - A naming word\nverb - A doing word', 'noun=A naming word|verb=A doing word'],
  ],
  totals: [
    ['Wort;Punkte\nInsel;2\nBerg;3\nTal;1\nSee;1\nErreichbar;7', 'Insel|Berg|Tal|See'],
    ['Word,Points,Word,Points\nant,1,cow,2\nTotal,1,Total,2', 'ant|cow'],
    ['twelve - 12\nsum - 1 + 1', 'twelve=12|sum=1 + 1'],
    ['Points,Word,Done\n2,cat,yes\n4,dog,yes\n6,Total,', 'cat|dog'],
    ['Wort;Punkte\nHaus;1,5\nMaus;2\nSumme;3,5', 'Haus|Maus'],
    ['Sana,Pisteet\nkissa,2\nkoira,3\nYhteensä,5', 'kissa|koira'],
    ['cat,2\ndog,3\nTOTAL:,5', 'cat|dog'],
    ['Word,Points,Notes\ncat,2,good\ndog,3,good\nTotal,5,well done', 'cat|dog'],
    ['Word,Points,Notes\nHalf,2,good\nThird,3,good\nSum,5,again', 'Half|Third|Sum'],
    ['Word\tMark\ncat\t1\ndog\t0\nTotal marks\t1/2', 'cat|dog'],
    ['Word,Points\ncat,2\ndog,3\ntotal,4', 'cat|dog|total'],
    ['cat\ndog\nTotal', 'cat|dog|Total'],
  ],
  'words like labels': [
    ['title\nname\ndate\nlist', 'title|name|date|list'],
    ['question\nanswer\nhint', 'question|answer|hint'],
    [
      'review: To look again\nbonus: more\nweek: Seven days',
      'review=To look again|bonus=more|week=Seven days',
    ],
    [
      'Challenge: Something hard\nExtra: More than enough',
      'Challenge=Something hard|Extra=More than enough',
    ],
    ['sword\nwordy\npassword', 'sword|wordy|password'],
    ['Deutsch;Englisch\nHund;dog\nKatze;cat', 'Hund=dog|Katze=cat'],
    ['Слово,Переклад\nкіт,cat', 'кіт=cat'],
  ],
  'numbers as answers': [
    [
      'What is 6 times 7?,42\nHow many legs has an ant?,6',
      '42=What is 6 times 7?|6=How many legs has an ant?',
    ],
    ['6 x 7 = 42\n9 - 3 = 6\n2 + 2 = 4', '42=6 x 7|6=9 - 3|4=2 + 2'],
    ['6 x 7\t42\n8 x 8\t64', '42=6 x 7|64=8 x 8'],
    ['1066 - Battle of Hastings\n1215 - Magna Carta', '1066=Battle of Hastings|1215=Magna Carta'],
    ['1066;Battle of Hastings\n1215;Magna Carta', '1066=Battle of Hastings|1215=Magna Carta'],
    ['Question,Answer\nHalf of 3?,1.5\nOne less than 0?,-1', '1.5=Half of 3?|-1=One less than 0?'],
    ['Question,A,B,C,Correct\n1+2?,3,4,5,3\n2+3?,3,4,5,5', '3=1+2?|5=2+3?'],
    ['Question,Answer,Wrong 1,Wrong 2\n1+1?,2,3,4\n3-2?,1,5,6', '2=1+1?|1=3-2?'],
  ],
  'headers in no vocabulary': [
    ['fr;en\nchat;cat\nchien;dog', 'chat=cat|chien=dog'],
    ['deu\ten-GB\nHund\tdog', 'Hund=dog'],
    [
      'sana,selitys\npesä,Lintu munii siihen munansa.\nkuu,Se kiertää meidän maata.',
      'pesä=Lintu munii siihen munansa.|kuu=Se kiertää meidän maata.',
    ],
    ['hangul,gloss\n물,water\n불,fire', '물=water|불=fire'],
    ['French - English\nchat - cat', 'chat=cat'],
    ['it,es\nhe,er\nwe,wir', 'it=es|he=er|we=wir'],
  ],
  'a reading beside the word': [
    ['水, shuǐ, water\n火, huǒ, fire', '水=water|火=fire'],
    ['水\tshuǐ\twater\n火\thuǒ\tfire', '水=water|火=fire'],
    ['水,water,shuǐ\n火,fire,huǒ', '水=water|火=fire'],
    ['犬,いぬ,dog,n5\n猫,ねこ,cat,n5', '犬=dog|猫=cat'],
    ['кот;kot;cat\nдом;dom;house', 'кот=cat|дом=house'],
    ['ship,/ʃɪp/,Schiff\ncat,/kat/,Katze', 'ship=Schiff|cat=Katze'],
  ],
  'odd separators': [
    ...['~', '|', '::', ' @ ', '\\', '*', '_', '>', '=', '/', '^', '+'].map((mark) => [
      ['cat', 'gato\ndog', 'perro\nhen', 'gallina'].join(mark),
      'cat=gato|dog=perro|hen=gallina',
    ]),
    ['cat|gato\nsea\tlion|otario\nhen|gallina', 'cat=gato|sea lion=otario|hen=gallina'],
    ['and/or\nkm/h\nhe/she', 'and/or|km/h|he/she'],
    ['co-own\nre-enter\nX-ray', 'co-own|re-enter|X-ray'],
  ],
  'meanings on the next line': [
    [
      'tide\nThe rise of the\nwhole sea.\n\nreef\nA ridge of coral.',
      'tide=The rise of the whole sea.|reef=A ridge of coral.',
    ],
    ['tide\n  rising sea\nreef\n  coral', 'tide=rising sea|reef=coral'],
    [
      'tide\nThe rise of the sea.\nreef:\nA ridge of coral, mostly.',
      'tide=The rise of the sea.|reef=A ridge of coral, mostly.',
    ],
    ['Hund\ndog\n\nKatze\ncat\n\nMaus\nmouse', 'Hund=dog|Katze=cat|Maus=mouse'],
  ],
  'other scripts': [
    ['الحيوانات\n١. قطة\n٢. كلب', 'قطة|كلب'],
    ['第三课 生词\n\n1、学校\n2、老师', '学校|老师'],
    ['الكلمة,المعنى\nقطة,cat\nكلب,dog', 'قطة=cat|كلب=dog'],
    ['词语,意思\n学校,school\n老师,teacher', '学校=school|老师=teacher'],
    ['猫：cat\n狗：dog', '猫=cat|狗=dog'],
    ['苹果，香蕉，西瓜', '苹果|香蕉|西瓜'],
    ['قطة - cat\nكلب - dog', 'قطة=cat|كلب=dog'],
  ],
  documents: [
    [
      wordDocument(
        heading('Sea life'),
        paragraph('Name: ______\tDate: ______'),
        paragraph('Look, cover, write and check each word.'),
        item('crab'),
        item('sea horse'),
        paragraph('Harder ones'),
        item('anemone'),
      ),
      'crab|sea horse|anemone',
    ],
    [
      wordDocument(
        paragraph('Sea life'),
        table(
          ['No.', 'Word', 'Meaning'],
          ['1', 'crab', ['It walks sideways', 'on the sand.']],
          ['2', 'eel', 'Long &amp; thin'],
        ),
        paragraph('Bring this sheet back on Friday.'),
      ),
      'crab=It walks sideways on the sand.|eel=Long & thin',
    ],
    [
      wordDocument(
        table(['Word', 'Look', 'Cover', 'Write'], ['crab', '', '', ''], ['eel', '', '', '']),
      ),
      'crab|eel',
    ],
    [
      wordDocument(
        table([
          ['crab', 'eel'],
          ['seal', 'ray'],
        ]),
      ),
      'crab|eel|seal|ray',
    ],
    [wordDocument(table(['crab', 'eel', 'cod'], ['seal', 'ray', ''])), 'crab|eel|cod|seal|ray'],
    [
      wordDocument(item('crab\tIt pinches you'), item('eel\tIt is long')),
      'crab=It pinches you|eel=It is long',
    ],
    [
      wordDocument(
        paragraph('crab\neel', '<w:tabs><w:tab w:pos="1"/></w:tabs>'),
        '<w:p><w:del><w:r><w:delText>cod</w:delText></w:r></w:del><w:r><w:t>se</w:t></w:r><w:r><w:t>al</w:t></w:r></w:p>',
      ),
      'crab|eel|seal',
    ],
  ],
  'text copied from a document': [
    ['Sea life\r\n\uF0B7\tcrab\r\n\uF0B7\tsea horse\r\no\teel', 'crab|sea horse|eel'],
    [
      'Name: ____\tDate: ____\nSea life\na)\tcrab – It pinches\nb)\teel – It is long',
      'crab=It pinches|eel=It is long',
    ],
    ['Spelling list 4\n1.\tcrab\t________\t________\n2.\teel\t________\t________', 'crab|eel'],
    [
      'crab\t\tIt pinches you\nanemone\tIt stings you\neel\t\t\tIt is long',
      'crab=It pinches you|anemone=It stings you|eel=It is long',
    ],
    ['crab ........ It pinches\neel ........ It is long', 'crab=It pinches|eel=It is long'],
  ],
};
const ALL = Object.values(KINDS)
  .flat()
  .map(([content]) => content);

describe.each(Object.entries(KINDS))('%s', (_, cases) => {
  test.each(cases.map(([content, expected]) => [expected, content]))(
    '%s',
    async (expected, content) => {
      expect(brief(await read(content))).toBe(expected);
    },
  );
});

test.each([
  'Word,Hint,Also accept,Example sentence,Emoji\ncolour,Red is one,"color, colr",I like this colour.,🎨',
  'Emoji;Mot;Phrase;Variantes;Indice\n🎨;colour;I like this colour.;color / colr;Red is one',
])('reads other answers, a sentence and a picture from %j', async (text) => {
  expect((await read(text)).entries).toMatchObject([
    {
      word: 'colour',
      hint: 'Red is one',
      also: ['color', 'colr'],
      sentence: 'I like this colour.',
      picture: '🎨',
    },
  ]);
});

test.each([
  ['heureux(se) - happy', { word: 'heureux', note: '-se' }],
  ['die Maus (¨-e)\tmouse', { word: 'die Maus', note: '¨-e' }],
  ['die Brücke, -n - bridge', { word: 'die Brücke', note: '-n' }],
  ['warten auf (+ Akk.) - to wait for', { word: 'warten auf', note: '+ Akk.' }],
  ['le chien (m)', { word: 'le chien', note: 'm' }],
  ['run - (v) To go fast', { word: 'run', hint: 'To go fast', note: 'v' }],
  ['big, large - groß', { word: 'big', also: ['large'] }],
  ['der Hund, die Hunde\tdog', { word: 'der Hund', note: 'die Hunde' }],
  [
    'Question,A,B,C,Correct\nA gas?,iron (Fe),neon (Ne),tin,B',
    { word: 'neon (Ne)', wrong: ['iron (Fe)', 'tin'] },
  ],
  ['What do bees make?\thoney\tmilk\tsilk', { word: 'honey', wrong: ['milk', 'silk'] }],
  ['colo(u)r', { word: 'colour', also: ['color'] }],
  ['farmer 👩🏽‍🌾', { word: 'farmer', picture: '👩🏽‍🌾' }],
  ['Question,Answer 1,Answer 2,Correct\nA pet?,cat,dog,"1,2"', { word: 'cat', also: ['dog'] }],
])('reads %j as %j', async (text, entry) => {
  expect((await read(text)).entries).toMatchObject([entry]);
});

test.each([
  ['cat,gato\ndog,perro', [swapSides], 'gato=cat|perro=dog'],
  ['cat - die Katze, -n\ndog - der Hund (m)', [swapSides], 'die Katze=cat|der Hund=dog'],
  [
    'cat\tgato\tKatze\ndog\tperro\tHund',
    [setRole(0, 'hint'), setRole(1, 'skip')],
    'Katze=cat|Hund=dog',
  ],
  ['busy/business\nearth', [splitAtSlashes], 'busy|business|earth'],
  ['word\nworld', [], 'world'],
  ['word\nworld', [bringBack(0)], 'word|world'],
  ['front,back\nup,down', [setHeader(false)], 'front=back|up=down'],
  ['Word,Points\ncat,2\nTotal,2', [bringBack(2)], 'cat|Total'],
  ['tide\tThe rise of\nthe sea.', [bringBack(1)], 'tide=The rise of|the sea.'],
  ['big, large - groß\nsmall - klein', [setSecondParts('word')], 'big, large=groß|small=klein'],
  ['cat\tgato\ndog\tperro', [readOtherwise], 'cat|gato|dog|perro'],
  ['cat\tgato\tKatze\ndog\tperro\tHund', [readOtherwise], 'cat=gato|dog=perro'],
])('%j can be corrected (%#)', async (text, edits, expected) => {
  const { table } = await read(text);
  expect(brief(outcomeOf(edits.reduce((sofar, edit) => edit(sofar), table)))).toBe(expected);
});

test.each([
  ['the of and\nis it in', { separator: ' ' }, 'the|of|and|is|it|in'],
  ['salt - pepper\nup, down', { separator: '\n' }, 'salt - pepper|up, down'],
  ['cat-gato\ndog-perro', { separator: '-' }, 'cat=gato|dog=perro'],
  ['cat-gato\ndog-perro', { separator: ' - ' }, 'cat=gato|dog=perro'],
  ['X-ray - rayo\nco-own', { separator: ' - ' }, 'X-ray=rayo|co-own'],
  ['front,back\nup,down', { hasHeader: false }, 'front=back|up=down'],
  ['uno,dos\nup,down', { hasHeader: true }, 'up=down'],
  ['uno\nup', { hasHeader: true }, 'up'],
])('%j read with %j is %s', async (text, choices, expected) => {
  expect(brief(await read(text, choices))).toBe(expected);
});

test.each([
  ['Question,A,B,Correct\nA pet?,cat,cod,C', { leftOut: 'no-choice' }],
  ['Question,A,B,C,D,E,Correct\nA pet?,cat,cod,eel,ant,bee,A', { doubt: 'many-wrong' }],
  ['cat - A pet\ndog - It barks\nhen', { doubt: 'no-hint' }],
  ['cat - A cat', { doubt: 'gives-away' }],
  ['cat\tA pet\ndog\tIt barks\nhen\tIt lays\teggs', { doubt: 'unused-cell' }],
])('marks the last row of %j with %j', async (text, mark) => {
  const { table, marks } = await read(text);
  expect(marks.get(table.rows.length - 1)).toEqual(mark);
});

test.each(['cat\ndog', 'cat - gato\ndog - perro', 'Word,Hint\ncat,gato'])(
  'is sure of %j',
  async (text) => {
    expect((await read(text)).table.doubt).toBeUndefined();
  },
);

test('no line with a letter disappears, whatever surrounds it', async () => {
  const lines = ALL.filter((one) => typeof one === 'string').flatMap((text) => text.split(/\r?\n/));
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...lines), { maxLength: 8 }), async (mixed) => {
      const { rows } = await readPack(mixed.join('\n'));
      const shown = new Set(rows.map(({ line }) => line));
      // A meaning on a line of its own is in the row of its word.
      const isShown = (text, at) =>
        shown.has(at + 1) ||
        rows.some(({ cells }) => cells.join(' ').includes(/\p{L}+/u.exec(text)[0]));
      expect(mixed.filter((text, at) => /\p{L}/u.test(text) && !isShown(text, at))).toEqual([]);
    }),
    { seed: 1, numRuns: 1500 },
  );
});

test('a damaged list of any kind gives tidy entries or a refusal', async () => {
  await fc.assert(
    fc.asyncProperty(mutated(ALL), async (file) => {
      const entries = await read(file).then((reading) => reading.entries, noneIfRefused);
      for (const { word, hint } of entries) expect(word + hint).toMatch(/^\S(\P{Cc}*\S)?$/u);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ['unpacks to too much', wordDocument(' '.repeat(20e6)), 'pack-too-large'],
  ['has too much text', wordDocument(paragraph('a'.repeat(3e6))), 'pack-too-large'],
  ['has too many lines', wordDocument('<w:p/>'.repeat(2e5), paragraph('a')), 'too-many-words'],
  ['is cut short', wordDocument(paragraph('cat')).slice(0, -30), 'archive-damaged'],
])('refuses a document that %s', async (_, file, reason) => {
  await expect(read(file)).rejects.toMatchObject({ reason });
});
