import { makeBackup } from '../formats/backup/backup-file';
import { serveFile } from '../platform/file-worker';

serveFile(makeBackup);
