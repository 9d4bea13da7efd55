import type { PickedFile } from './read-files';

export function chosenFiles(files: Iterable<File>): PickedFile[] {
  return [...files].map((file) => ({ file, path: file.webkitRelativePath || file.name }));
}

export function pastedText(text: string): PickedFile[] {
  return text.trim() === '' ? [] : [{ path: '', file: new Blob(['\uFEFF', text]) }];
}

async function filesUnder(entry: FileSystemEntry): Promise<PickedFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((...settle) =>
      (entry as FileSystemFileEntry).file(...settle),
    );
    return [{ file, path: entry.fullPath.slice(1) }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: PickedFile[] = [];
  // A folder is listed a batch at a time, until one comes back empty.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...settle) =>
      reader.readEntries(...settle),
    );
    if (batch.length === 0) return files.sort((a, b) => a.path.localeCompare(b.path));
    for (const inside of batch) files.push(...(await filesUnder(inside)));
  }
}

/** Call it within the event: the browser empties `dropped` afterwards. */
export async function droppedFiles(dropped: DataTransfer): Promise<PickedFile[]> {
  const entries = [...dropped.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.some(({ isDirectory }) => isDirectory))
    return (await Promise.all(entries.map(filesUnder))).flat();
  return dropped.files.length > 0
    ? chosenFiles(dropped.files)
    : pastedText(dropped.getData('text/plain'));
}

/** A spreadsheet puts a picture of its cells on the clipboard beside their text. */
export function pastedFiles(clipboard: DataTransfer): PickedFile[] {
  const text = clipboard.getData('text/plain');
  const files = chosenFiles(clipboard.files);
  const onlyNamesFiles = files.some(({ path }) => text.includes(path));
  return text.trim() === '' || onlyNamesFiles ? files : pastedText(text);
}

/** A file input takes files or a folder but not both, so the folder's is made when asked for. */
export function chooseFolder(onChosen: (files: PickedFile[]) => void): void {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    webkitdirectory: true,
  });
  input.onchange = () => onChosen(chosenFiles(input.files ?? []));
  input.click();
}
