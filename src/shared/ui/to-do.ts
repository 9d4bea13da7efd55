/** A row of a child's home screen. */
export interface ToDo {
  to: string;
  text: string;
}
