/** What only Chrome and Edge have, and so TypeScript's own types lack. */

interface FilePickerOptions {
  suggestedName?: string;
  types: { description: string; accept: Record<string, string[]> }[];
}

interface Window {
  showSaveFilePicker?: (options: FilePickerOptions) => Promise<FileSystemFileHandle>;
  showOpenFilePicker?: (options: FilePickerOptions) => Promise<FileSystemFileHandle[]>;
  PasswordCredential?: new (data: { id: string; password: string }) => Credential;
}

interface FileSystemHandle {
  queryPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
  requestPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
}
