import { serveFile } from '@/shared/files/file-worker';
import { makeUserFile } from '@/shared/files/user-file';
import { classFileFormat, classFileOf, type ClassToSave } from './class-file';

serveFile((content: ClassToSave) => makeUserFile(classFileFormat, classFileOf(content)));
