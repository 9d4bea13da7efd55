import { grammarOf } from '../../../shared/i18n/grammar';
import { es as wakeUp } from '../messages.es';
import type { en } from './messages';

const { count } = grammarOf('es');

export const es: typeof en = {
  secondTerm: {
    rules: ([two, three]) => [
      'Elige un truco y luego una mesa. Con teclado, Q, W, E y R eligen el truco, y los números, la mesa.',
      'Los trucos cuestan rayos. Ganas uno cada dos segundos, y uno por segundo al final. Caben cinco.',
      'Si hay barra de ruido y se llena, la profe se gira. Pilla a quien duerma y te quita los rayos si te mueves.',
      'Al sonar el timbre, todas las barras deben llegar a la raya del medio.',
      'Cada segundo, una barra verde da 10 puntos y una amarilla, 5, salvo si la profe está mirando.',
      `Aprobar da una estrella. Aquí, ${two} puntos dan dos, y ${three}, tres.`,
    ],
    you: 'Tú',
    toolbox: 'Trucos',
    tools: { nudge: 'Toque', plane: 'Avión', note: 'Nota', window: 'Ventana' },
    bolts: (bolts) => count(bolts, 'rayo', 'rayos'),
    refusals: { 'too-dear': 'Te faltan rayos.', seen: 'Te ha visto y te ha quitado los rayos.' },
    traits: {
      plain: '',
      heavy: wakeUp.wakeUp.heavySleeper,
      chatterbox: 'cotorra',
      snorer: 'con orejeras',
    },
    lifted: 'se espabila',
    dragged: 'le entra sueño',
    clouded: 'bajo una nube',
    noise: (percent) => `Ruido: ${percent} %`,
    drumsIn: (seconds) => `Batería en ${seconds}`,
    drumming: '¡Batería!',
    seating: (rows, columns) => `${rows} filas de ${columns} mesas.`,
    fading: (who) => `Cotorra que se cansa: ${who}.`,
    drooping: (who) => `Peligro de ronquidos: ${who}.`,
    bored: (who) => `Con sueño: ${who}.`,
    clouds: (who) => `Nube sobre ${who}.`,
    nextStar: (points) => `Otra estrella con ${points} puntos.`,
    faults: {
      idle: () => 'Tenías los rayos al máximo y no cabían más, así que gástalos antes.',
      spilled: () => 'Gastaste demasiados rayos en quienes ya estaban bien despiertos.',
      nudged: () => 'De toque en toque no dabas abasto, así que prueba los otros trucos.',
      'short-note': () =>
        'Tus notas llegaron a pocos, así que espera a que se junten más vecinos con sueño.',
      quiet: () => 'Una cotorra salió del verde y se calló, y sus vecinos se durmieron.',
      snored: () => 'Los ronquidos durmieron a los vecinos, así que toca primero a quien ronque.',
      fumes: () => 'Cayeron nubes en mesas a las que no llegaste a tiempo.',
      noisy: () => 'El ruido la hacía girarse, y mientras mira no ganas rayos.',
      seen: () => 'Te moviste mientras miraba y te quitó los rayos.',
      turned: (who) => `El ruido la hizo girarse y vio a alguien dormir: ${who}.`,
      close: (who) => `Por poco, pero al sonar el timbre alguien dormía: ${who}.`,
    },
    summer: {
      dozing: 'Chis…',
      story: 'Ha sonado el último timbre y, gracias a ti, nadie se ha dormido. Bueno, casi nadie.',
      wake: '¡Eh! ¡Despierta!',
      report: 'Tus notas',
      comments: [
        '«¡Solo descansaba la vista! Has traído a toda la clase hasta el verano. A disfrutarlo.»',
        '«¡Solo descansaba la vista! Buena cabeza y buenos aviones de papel. Los vi todos, que conste.»',
        '«¡Solo descansaba la vista! Un diez en todo. El curso que viene das tú la clase y yo duermo.»',
      ],
      picture: {
        dozing: 'La clase está en el campo con gorros de fiesta. La profe se ha dormido.',
        woken: 'La profe despierta sonriente y toda la clase lo celebra.',
      },
    },
  },
};
