import type { en } from './messages';

export const es: typeof en = {
  show: {
    help: [
      'Pon esta pantalla en el proyector. La clase escanea el código QR, o entra en la dirección y escribe el código.',
      'Av Pág, la flecha derecha o un mando de presentaciones hacen avanzar el juego.',
      'En Herramientas del docente puedes cerrar la entrada, expulsar a alguien, terminar el juego y abrir su informe.',
    ],
    wayIn: 'Cómo entrar',
    locked: 'Cerrada',
    players: 'Jugadores',
    answered: 'Listos',
    cameIn: (name) => `Acaba de entrar ${name}.`,
    prompts: {
      hangman: 'Adivina la palabra',
      spell: 'Escribe la palabra',
      unscramble: 'Ponlas en orden',
      pick: '¿Qué palabra es?',
    },
    sayAgain: 'Repetirla',
    peek: 'Verla un momento',
    reveal: 'Mostrar la respuesta',
    answer: 'La respuesta',
    slips: {
      hangman: 'La letra más fallada:',
      pick: 'No hay que confundirla con',
      typed: 'El fallo más común',
    },
    topFive: 'Los cinco primeros',
    nextFace: 'Siguiente cara',
    sayHello: 'Saludad a',
    thisIs: (name) => `Es ${name}.`,
    faceGone: 'Esta persona ya no está en este dispositivo. Pasa a la siguiente cara.',
    drumRoll: 'Y quienes ganan son…',
    anotherGame: 'Otro juego',
    tools: 'Herramientas del docente',
    lock: 'Cerrar la entrada',
    away: '(ausente)',
    left: '(se ha ido)',
    remove: (name) => `Expulsar a ${name}`,
    reallyRemove: (name) =>
      `${name} perderá su sitio y sus puntos, y no podrá volver en diez minutos.`,
    yesRemove: 'Sí, expulsar',
    endGame: 'Terminar el juego',
    reallyEnd: 'El resto de este juego no se jugará.',
    reallyCutShort:
      'Esta pregunta no contará, salvo que antes muestres la respuesta. El resto no se jugará.',
    yesEnd: 'Sí, terminarlo',
    report: 'Ver el informe',
    results: 'Resultados en CSV',
    solved: 'Resueltas',
    close: 'Cerrar la sala',
    reallyClose:
      'Saldrán todos y los puntos se irán con la sala. Los informes quedan en Para docentes.',
    yesClose: 'Sí, cerrarla',
  },
};
