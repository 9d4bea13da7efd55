import { grammarOf } from '../../shared/i18n/grammar';
import { es as core } from '../../shared/i18n/messages.es';
import type { en } from './messages';

const { count, list, size } = grammarOf('es');

export const es: typeof en = {
  backup: {
    title: core.site.links.data,
    onDevice: 'En este dispositivo',
    classLine: (name, people, photos, practised) =>
      `${name}: ${count(people, 'persona', 'personas')}, ${count(photos, 'foto', 'fotos')}, ${practised} con práctica`,
    noClasses: '0 clases',
    packs: (packs) => count(packs, 'lista de palabras', 'listas de palabras'),
    reports: (reports) => `${count(reports, 'informe', 'informes')} de tareas o salas`,
    scores: (scores) => count(scores, 'puntuación', 'puntuaciones'),
    theRest: 'Ajustes, estrellas, estadísticas y partidas a medias',
    used: (bytes) => `Ocupa unos ${size(bytes)}, contando el propio juego.`,
    kept: 'El navegador ha aceptado no borrarlo para hacer sitio.',
    notKept:
      'Un navegador puede borrarlo para hacer sitio, y Safari lo hace tras una semana sin visitas.',
    neverBackedUp: 'Aún no hay copia de seguridad.',
    lastBackup: (date) => `Última copia: ${date}.`,
    saveBackup: 'Guardar una copia',
    didItCome: 'Busca el archivo en tus descargas. La copia cuenta cuando lo tengas.',
    itCame: 'Ya tengo el archivo',
    keepPrivate: 'No compartas el archivo: lleva los nombres, las fotos y la clave de tus tareas.',
    restore: 'Restaurar',
    file: 'Elige o suelta una copia',
    fileDetail: 'Verás lo que contiene antes de que cambie nada.',
    backupOf: (date) => `Copia del ${date}`,
    merges: 'Se añade a lo que hay en este dispositivo. Nada se pierde ni se duplica.',
    restored: 'La copia se ha restaurado.',
    restoredBut: (games: string[]): string =>
      `Se ha restaurado la copia, salvo su partida sin terminar de ${list(games)}: este dispositivo tiene la suya. Termínala y restaura de nuevo para recuperarla.`,
    teams: 'Equipos',
    useSettings: 'Usar también sus ajustes',
    useSettingsDetail: 'Tema, idioma, sonido y lo demás.',
    settingsTaken: 'Ahora se usan sus ajustes.',
    settingsKept: 'Este dispositivo conserva sus ajustes.',
    setAside: 'Apartado',
    setAsideDetail: (items) =>
      `${count(items, 'elemento dañado se conserva', 'elementos dañados se conservan')} sin cambios.`,
    saveSetAside: 'Guardar en un archivo',
    sharedComputer: '¿Ordenador compartido?',
    eraseDetail: 'No dejes nada para quien venga después.',
    erase: 'Borrarlo todo',
    reallyErase:
      'Se borrarán todas las clases, fotos, listas, tareas, puntuaciones y ajustes de este navegador. Solo una copia de seguridad puede recuperarlos.',
    erased: 'Se ha borrado todo.',
    yesErase: 'Sí, borrar',
  },
};
