import { classFileFormat, classFileOf, type ClassWithPhotos } from '../formats/class-file';
import { makeUserFile } from '../formats/user-file';
import { serveFile } from '../platform/file-worker';

serveFile((content: ClassWithPhotos) => makeUserFile(classFileFormat, classFileOf(content)));
