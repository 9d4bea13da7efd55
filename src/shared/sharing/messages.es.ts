import type { en } from './messages';

export const es: typeof en = {
  sharing: {
    share: 'Compartir',
    email: 'Correo',
    qr: 'Código QR',
    copyLink: 'Copiar enlace',
    copied: 'Copiado.',
    notCopied: 'El navegador no ha dejado copiarlo. Selecciona el texto y cópialo tú.',
    copyResult: 'Copiar resultado',
    onlyInSchool: 'Este enlace solo funciona en el centro: desde casa no se llega a su dirección.',
    onlyHere:
      'Este enlace solo funciona en el centro y, como apunta a localhost, solo en este ordenador.',
    localhost: 'Esta dirección apunta a localhost, y ningún otro dispositivo puede abrirla.',
    startWith: 'Publica el juego o inícialo con',
    tooLongForQr:
      'Es demasiado largo para un código QR que un móvil pueda leer. Envía el enlace o el archivo.',
  },
};
