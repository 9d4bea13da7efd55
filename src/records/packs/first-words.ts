import { LANGUAGE_FACTS, type Language } from '@/shared/i18n/languages';
import type { Pack } from './pack-record';

/** The languages of the texts that follow the English one, in `NAMES` and in each row. */
const COLUMNS: Language[] = ['es', 'fr', 'de', 'pt', 'uk', 'ar'];

type Texts = [english: string, ...others: string[]];

const NAMES: Texts = [
  'First words at school',
  'Primeras palabras en la escuela',
  'Premiers mots à l’école',
  'Erste Wörter in der Schule',
  'Primeiras palavras na escola',
  'Перші слова у школі',
  'كلماتي الأولى في المدرسة',
];

/**
 * Model-written, the most needed first. Homework and rooms carry only the English hint, by which a
 * pupil's device finds her own: rewording one leaves what was set before in English.
 */
// prettier-ignore
const ROWS: [word: string, picture: string, ...hints: Texts][] = [
  ['school', '🏫', 'The place where you come to learn.', 'escuela', 'école', 'Schule', 'escola', 'школа', 'مدرسة'],
  ['teacher', '👩‍🏫', 'The grown-up who helps your class to learn.', 'maestra, maestro', 'maîtresse, maître', 'Lehrerin, Lehrer', 'professora, professor', 'вчителька, вчитель', 'معلمة، معلم'],
  ['hello', '👋', 'Say it when you meet someone.', 'hola', 'bonjour', 'hallo', 'olá', 'привіт', 'مرحبا'],
  ['toilet', '🚽', 'You flush it, then wash your hands.', 'baño', 'toilettes', 'Toilette, Klo', 'banheiro', 'туалет', 'مرحاض، حمام'],
  ['water', '💧', 'Drink it when you are thirsty.', 'agua', 'eau', 'Wasser', 'água', 'вода', 'ماء'],
  ['yes', '✅', 'The opposite of no.', 'sí', 'oui', 'ja', 'sim', 'так', 'نعم'],
  ['stop', '🛑', 'Do not go on!', 'parar', 's’arrêter', 'anhalten', 'parar', 'зупинитися', 'يتوقف'],
  ['book', '📖', 'Open it and read.', 'libro', 'livre', 'Buch', 'livro', 'книжка', 'كتاب'],
  ['pencil', '✏️', 'You can erase what it writes.', 'lápiz', 'crayon à papier', 'Bleistift', 'lápis', 'олівець', 'قلم رصاص'],
  ['pen', '🖊️', 'It has ink inside.', 'bolígrafo', 'stylo', 'Kugelschreiber', 'caneta', 'ручка', 'قلم حبر'],
  ['paper', '📄', 'A thin white sheet to draw on.', 'papel', 'papier', 'Papier', 'papel', 'папір', 'ورقة'],
  ['friends', '👭', 'They like each other and play together.', 'amigos, amigas', 'amis, amies', 'Freunde, Freundinnen', 'amigos, amigas', 'друзі', 'أصدقاء'],
  ['listen', '👂', 'Use your ears.', 'escuchar', 'écouter', 'zuhören', 'escutar', 'слухати', 'يستمع'],
  ['look', '👀', 'Use your eyes.', 'mirar', 'regarder', 'schauen', 'olhar', 'дивитися', 'ينظر'],
  ['write', '✍️', 'To put words on a page.', 'escribir', 'écrire', 'schreiben', 'escrever', 'писати', 'يكتب'],
  ['speak', '🗣️', 'To say words out loud.', 'hablar', 'parler', 'sprechen', 'falar', 'говорити', 'يتكلم'],
  ['question', '❓', 'Ask one when you do not know.', 'pregunta', 'ce qu’on demande', 'Frage', 'pergunta', 'запитання', 'سؤال'],
  ['good', '👍', 'The opposite of bad.', 'bien, bueno', 'bien, bon', 'gut', 'bom', 'добре', 'جيد'],
  ['lunch', '🍽️', 'The meal in the middle of the day.', 'almuerzo', 'repas de midi', 'Mittagessen', 'almoço', 'обід', 'غداء'],
  ['home', '🏠', 'The place where you live.', 'casa', 'maison', 'Zuhause', 'casa', 'дім', 'بيت'],
  ['happy', '😀', 'How you feel when you smile.', 'feliz', 'content', 'fröhlich', 'feliz', 'щасливий', 'سعيد'],
  ['sad', '😢', 'How you feel when you cry.', 'triste', 'triste', 'traurig', 'triste', 'сумний', 'حزين'],
  ['sick', '🤒', 'Not well, maybe with a fever.', 'enfermo', 'malade', 'krank', 'doente', 'хворий', 'مريض'],
  ['hurt', '🤕', 'In pain after a bump or a fall.', 'lastimado', 'blessé', 'verletzt', 'machucado', 'травмований', 'مصاب'],
  ['tired', '😴', 'Ready to go to sleep.', 'cansado', 'fatigué', 'müde', 'cansado', 'втомлений', 'متعب'],
  ['angry', '😠', 'How you feel when you want to stamp your foot.', 'enojado, enfadado', 'en colère', 'wütend', 'bravo, zangado', 'сердитий', 'غاضب'],
  ['girl', '👧', 'A child who will grow into a woman.', 'niña', 'fille', 'Mädchen', 'menina', 'дівчинка', 'بنت'],
  ['boy', '👦', 'A child who will grow into a man.', 'niño', 'garçon', 'Junge', 'menino', 'хлопчик', 'ولد'],
  ['family', '👪', 'Parents and their children.', 'familia', 'famille', 'Familie', 'família', 'сім’я', 'عائلة'],
  ['backpack', '🎒', 'Carry your things to class in it.', 'mochila', 'sac à dos', 'Rucksack', 'mochila', 'рюкзак', 'حقيبة ظهر'],
  ['notebook', '📓', 'Its empty pages are for your work.', 'cuaderno', 'cahier', 'Heft', 'caderno', 'зошит', 'دفتر'],
  ['ruler', '📏', 'It measures, and helps you draw straight.', 'regla', 'règle', 'Lineal', 'régua', 'лінійка', 'مسطرة'],
  ['scissors', '✂️', 'You cut with them.', 'tijeras', 'ciseaux', 'Schere', 'tesoura', 'ножиці', 'مقص'],
  ['crayon', '🖍️', 'A wax stick for coloring.', 'lápiz de cera', 'craie de cire', 'Wachsmalstift', 'giz de cera', 'воскова крейда', 'قلم شمع'],
  ['paintbrush', '🖌️', 'Dip its hairs in a color.', 'pincel', 'pinceau', 'Pinsel', 'pincel', 'пензлик', 'فرشاة رسم'],
  ['computer', '💻', 'It has a screen and a keyboard.', 'computadora, ordenador', 'ordinateur', 'Rechner, Laptop', 'computador', 'комп’ютер', 'حاسوب'],
  ['door', '🚪', 'Open it to go into a room.', 'puerta', 'porte', 'Tür', 'porta', 'двері', 'باب'],
  ['clock', '🕒', 'It tells you the time.', 'reloj', 'horloge', 'Uhr', 'relógio', 'годинник', 'ساعة'],
  ['bell', '🔔', 'It rings when class begins.', 'campana, timbre', 'cloche, sonnerie', 'Glocke, Klingel', 'sino, sinal', 'дзвінок', 'جرس'],
  ['bus', '🚌', 'Many children ride to class in it.', 'autobús', 'autobus', 'Omnibus, Schulbus', 'ônibus', 'автобус', 'حافلة'],
  ['walk', '🚶', 'To go on foot, step by step.', 'caminar', 'marcher', 'gehen', 'andar', 'ходити', 'يمشي'],
  ['run', '🏃', 'To go very fast on your feet.', 'correr', 'courir', 'rennen', 'correr', 'бігти', 'يركض'],
  ['ball', '⚽', 'Kick it, throw it or catch it.', 'pelota', 'ballon', 'rund, zum Kicken', 'bola', 'м’яч', 'كرة'],
  ['music', '🎵', 'You sing and dance to it.', 'música', 'musique', 'Musik', 'música', 'музика', 'موسيقى'],
  ['hand', '✋', 'Put it up when you know the answer.', 'mano', 'main', 'hat fünf Finger', 'mão', 'рука', 'يد'],
  ['apple', '🍎', 'A round fruit, red or green.', 'manzana', 'pomme', 'Apfel', 'maçã', 'яблуко', 'تفاحة'],
  ['milk', '🥛', 'A white drink from a cow.', 'leche', 'lait', 'Milch', 'leite', 'молоко', 'حليب'],
  ['bread', '🍞', 'You make a sandwich with it.', 'pan', 'pain', 'Brot', 'pão', 'хліб', 'خبز'],
  ['shoe', '👟', 'It goes on your foot, over a sock.', 'zapato', 'chaussure', 'Schuh', 'sapato', 'черевик', 'حذاء'],
  ['shirt', '👕', 'You put your arms through its sleeves.', 'camiseta', 'chemise, maillot', 'Hemd', 'camiseta', 'футболка, сорочка', 'قميص'],
  ['glasses', '👓', 'Wear them to see better.', 'gafas, lentes', 'lunettes', 'Brille', 'óculos', 'окуляри', 'نظارة'],
  ['red', '🔴', 'The color of a strawberry.', 'rojo', 'rouge', 'rot', 'vermelho', 'червоний', 'أحمر'],
  ['blue', '🔵', 'The color of a clear sky.', 'azul', 'bleu', 'blau', 'azul', 'синій', 'أزرق'],
  ['sun', '☀️', 'It shines in the daytime.', 'sol', 'soleil', 'Sonne', 'sol', 'сонце', 'شمس'],
  ['rain', '🌧️', 'Drops that fall from the clouds.', 'lluvia', 'pluie', 'Regen', 'chuva', 'дощ', 'مطر'],
  ['map', '🗺️', 'A picture that shows where places are.', 'mapa', 'carte', 'Landkarte', 'mapa', 'карта', 'خريطة'],
  ['key', '🔑', 'It opens a lock.', 'llave', 'clé', 'Schlüssel', 'chave', 'ключ', 'مفتاح'],
  ['phone', '📱', 'You call someone with it.', 'teléfono', 'téléphone', 'Telefon, Handy', 'telefone', 'телефон', 'هاتف'],
  ['bike', '🚲', 'It has two wheels and pedals.', 'bicicleta', 'vélo', 'Fahrrad', 'bicicleta', 'велосипед', 'دراجة'],
  ['car', '🚗', 'A family drives around in it.', 'coche, carro', 'voiture', 'Auto', 'carro', 'машина', 'سيارة'],
];

export const FIRST_WORDS: Pack = {
  id: 'starter-first-words',
  name: NAMES[0],
  language: 'en',
  entries: ROWS.map(([word, picture, hint, ...others]) => ({
    word,
    hint,
    picture,
    otherHints: Object.fromEntries(
      COLUMNS.map((language, at) => [LANGUAGE_FACTS[language].name, others[at] ?? '']),
    ),
  })),
};

const BY_ENGLISH = new Map(
  [NAMES, ...ROWS.map(([, , ...hints]) => hints)].map(([english, ...others]) => [english, others]),
);

/** The pack's name, or one of its hints, in another language. Undefined for any other text. */
export function translate(english: string, reader: Language): string | undefined {
  return BY_ENGLISH.get(english)?.[COLUMNS.indexOf(reader)];
}
