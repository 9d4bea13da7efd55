import * as v from 'valibot';

const edit = v.partial(
  v.object({
    name: v.string(),
    included: v.boolean(),
    photoId: v.nullable(v.string()),
    /** The person stays as they are in the class, whatever the files say. */
    refused: v.boolean(),
  }),
);

/** What the teacher has changed in the preview, by person id. A photo's id names a new person. */
export const editsSchema = v.record(v.string(), edit);

export type Edit = v.InferOutput<typeof edit>;
export type Edits = v.InferOutput<typeof editsSchema>;

/** Whoever is edited is no longer refused, unless the edit says so. */
export function withEdit(edits: Edits, ids: string[], change: Edit): Edits {
  const changed = ids.map((id) => [id, { ...edits[id], refused: false, ...change }] as const);
  return { ...edits, ...Object.fromEntries(changed) };
}

/** Gives a photo to one person, taking it from anyone whom the user gave it to before. */
export function placePhoto(edits: Edits, photoId: string, personId: string): Edits {
  const holders = Object.keys(edits).filter((id) => edits[id]?.photoId === photoId);
  const taken = holders.map((id) => [id, { ...edits[id], photoId: null }] as const);
  return withEdit({ ...edits, ...Object.fromEntries(taken) }, [personId], { photoId });
}

/** Makes a new person of a photo, under the photo's own id. */
export function namePhoto(edits: Edits, photoId: string, name: string): Edits {
  return placePhoto({ ...edits, [photoId]: { name, included: true } }, photoId, photoId);
}
