import { answerFileRequest } from '@/shared/files/file-worker';
import { makeUserFile } from '@/shared/files/user-file';
import { classFileFormat, classFileOf, type ClassToSave } from './class-file';

answerFileRequest((content: ClassToSave) => makeUserFile(classFileFormat, classFileOf(content)));
