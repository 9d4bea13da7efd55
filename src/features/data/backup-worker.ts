import { answerFileRequest } from '@/shared/files/file-worker';
import { makeBackup } from './backup-format';

answerFileRequest(makeBackup);
