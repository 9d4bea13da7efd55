import type { en } from './messages';

export const es: typeof en = {
  sharing: {
    share: 'Compartir',
    email: 'Correo',
    qr: 'Código QR',
    copyLink: 'Copiar enlace',
    copyResult: 'Copiar resultado',
    localhost:
      'Esta dirección apunta a localhost, y ningún otro dispositivo puede abrirla. Publica el juego o inícialo con --host.',
    tooLongForQr:
      'Es demasiado largo para un código QR que un móvil pueda leer. Envía el enlace o el archivo.',
  },
};
