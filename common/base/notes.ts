export type NoteKind =
  | 'animation'
  | 'more-pages'
  | 'svg-html'
  | 'unused-head'
  | 'slow-runtime'
  | 'redirect'
  | 'missing-resource'
  | 'missing-style'
  | 'script-error'
  | 'still-loading'
  | 'never-still'
  | 'nothing-hidden'
  | 'cut-short';

/** Something that the user may not expect of a result. Programs read the kind, and people read the message. */
export interface Note {
  kind: NoteKind;
  message: string;
}

/** Notes as results carry them. */
export interface Noted {
  /** Sentences for the user, such as that only an animation's first frame was used. */
  notes: string[];
  /** The kind of each note, in the same order. */
  noteKinds: NoteKind[];
}

export function noted(notes: readonly Note[]): Noted {
  return { notes: notes.map(({ message }) => message), noteKinds: notes.map(({ kind }) => kind) };
}

export function notesOf({ notes, noteKinds }: Noted): Note[] {
  return notes.map((message, index) => ({ kind: noteKinds[index], message }));
}
