import { serveFile } from '../../../shared/files/file-worker';
import { makeUserFile } from '../../../shared/files/user-file';
import { classFileFormat, classFileOf, type ClassWithPhotos } from './class-file';

serveFile((content: ClassWithPhotos) => makeUserFile(classFileFormat, classFileOf(content)));
