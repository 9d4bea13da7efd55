import { serveFile } from '@/shared/files/file-worker';
import { makeBackup } from './backup-file';

serveFile(makeBackup);
