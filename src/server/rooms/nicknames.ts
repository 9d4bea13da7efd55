import type { LanguageTag } from '@/engine/languages';
import { shuffle, type Seed } from '@/engine/random';

/** First and second words that agree in gender. A language's pairs must outnumber a room's seats. */
type Agreeing = [firsts: string, seconds: string];

const ENGLISH: Agreeing[] = [
  [
    'Brave Bright Clever Cosmic Daring Dizzy Jolly Lucky Mighty Nimble Speedy Zippy Bouncy Breezy Cheery Golden Groovy Noble Snappy Sunny',
    'Captain Dragon Genie Gnome Ninja Phoenix Pirate Pixel Robot Unicorn Wizard Yeti Comet Falcon Griffin Knight Meteor Panda Ranger Rocket',
  ],
];

/**
 * Model-written. A nickname is given without knowing the child, so its noun is a thing or a creature
 * whose gender is only grammar. No animal is here that the language uses as an insult.
 */
const WORDS: Partial<Record<LanguageTag, Agreeing[]>> = {
  // The adjectives suit either gender.
  es: [
    [
      'Dragón Duende Fénix Gnomo Hada Ninja Pirata Píxel Robot Sirena Unicornio Yeti Cometa Delfín Halcón Koala Lince Panda Puma Tigre',
      'Ágil Alegre Amable Audaz Brillante Estelar Feliz Fugaz Genial Invisible Valiente Veloz Capaz Colosal Cordial Elegante Gentil Jovial Leal Radiante',
    ],
  ],
  fr: [
    [
      'Dauphin Phénix Robot Pixel Panda Koala Lynx Tigre Colibri Météore Soleil Aigle Éclair Griffon',
      'Agile Brillant Courageux Joyeux Magique Rapide Cosmique Doré Génial Vaillant Astucieux Souriant Intrépide Lumineux Loyal',
    ],
    [
      'Comète Étoile Fusée Licorne Luciole Galaxie Planète Hirondelle Étincelle Aurore Libellule Colombe Lumière Mélodie',
      'Agile Brillante Courageuse Joyeuse Magique Rapide Cosmique Dorée Géniale Vaillante Astucieuse Souriante Intrépide Lumineuse Loyale',
    ],
  ],
  de: [
    [
      'Mutiger Kluger Flinker Schneller Starker Goldener Fröhlicher Munterer Cleverer Tapferer Magischer Kosmischer Sonniger Pfiffiger Leuchtender',
      'Adler Delfin Falke Komet Löwe Panda Phönix Roboter Stern Tiger Luchs Koala Blitz Kolibri',
    ],
    [
      'Mutige Kluge Flinke Schnelle Starke Goldene Fröhliche Muntere Clevere Tapfere Magische Kosmische Sonnige Pfiffige Leuchtende',
      'Rakete Libelle Galaxie Welle Lerche Sternschnuppe Melodie Sonne Wolke Nachtigall Flamme Möwe',
    ],
  ],
  pt: [
    [
      'Cometa Golfinho Falcão Panda Coala Tigre Leão Robô Pixel Foguete Meteoro Planeta Sabiá Astro',
      'Ágil Alegre Valente Veloz Brilhante Genial Gentil Radiante Corajoso Cósmico Dourado Mágico Esperto Animado Sortudo',
    ],
    [
      'Estrela Fênix Galáxia Águia Lua Nave Aurora Faísca Andorinha Gaivota Onda Melodia Nuvem Centelha',
      'Ágil Alegre Valente Veloz Brilhante Genial Gentil Radiante Corajosa Cósmica Dourada Mágica Esperta Animada Sortuda',
    ],
  ],
  uk: [
    [
      'Сміливий Веселий Мудрий Спритний Швидкий Яскравий Золотий Зоряний Чарівний Сонячний Дужий Щасливий Кмітливий Привітний Космічний',
      'Дельфін Сокіл Лев Тигр Фенікс Робот Піксель Метеор Дракон Єдиноріг Їжачок Лелека Промінь Соловей',
    ],
    [
      'Смілива Весела Мудра Спритна Швидка Яскрава Золота Зоряна Чарівна Сонячна Дужа Щаслива Кмітлива Привітна Космічна',
      'Комета Планета Панда Ластівка Іскра Хвиля Галактика Рись Пантера Коала Бджілка Мелодія Хмаринка Блискавка',
    ],
  ],
  ar: [
    [
      'النجم القمر الكوكب الصقر النسر الأسد الفهد النمر الدلفين البرق الشهاب البلبل الشعاع الروبوت',
      'الشجاع الذكي السريع اللامع الذهبي السعيد المرح النشيط الرائع المبدع الماهر اللطيف المتألق المدهش الطموح',
    ],
    [
      'النجمة الشمس المجرة الفراشة النحلة اللؤلؤة الموجة الزهرة الجوهرة الغيمة اليمامة الشعلة الياقوتة النسمة',
      'الشجاعة الذكية السريعة اللامعة الذهبية السعيدة المرحة النشيطة الرائعة المبدعة الماهرة اللطيفة المتألقة المدهشة الطموحة',
    ],
  ],
};

/** Every nickname of a language, in a random order. */
export function nicknamesIn(language: LanguageTag, seed: Seed): string[] {
  const pairs = (WORDS[language] ?? ENGLISH).flatMap(([firsts, seconds]) =>
    firsts.split(' ').flatMap((first) => seconds.split(' ').map((second) => `${first} ${second}`)),
  );
  return shuffle(pairs, seed)[0];
}
