/** Chrome and Edge, on https, can go on writing to a file that the user has picked. */
export const canKeepFile = (): boolean => window.showSaveFilePicker !== undefined;

export const COPY_EXTENSION = 'neon-recess';

const types = [
  { description: 'Neon Recess', accept: { 'application/x-neon-recess': [`.${COPY_EXTENSION}`] } },
];

/** The copies of two keys have different names, so that one is not saved over the other. */
export const copyNameOf = (id: string): string => `my-work-${id.slice(0, 4)}`;

function unlessCancelled(error: unknown): undefined {
  if (!(error instanceof DOMException && error.name === 'AbortError')) throw error;
}

/** The browser empties the file. Undefined if she cancels. */
export async function pickNewFile(id: string): Promise<FileSystemFileHandle | undefined> {
  const suggestedName = `${copyNameOf(id)}.${COPY_EXTENSION}`;
  return window.showSaveFilePicker?.({ suggestedName, types }).catch(unlessCancelled);
}

export async function pickExistingFile(): Promise<FileSystemFileHandle | undefined> {
  return (await window.showOpenFilePicker?.({ types }).catch(unlessCancelled))?.[0];
}
