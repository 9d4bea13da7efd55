/** A picture of the teacher's own. Its bytes are kept beside the pack, as photos are. */
export interface EntryImage {
  id: string;
  /** For those who cannot see it. */
  description: string;
  /** Where on the server a pupil's device finds it. */
  box?: string;
}
