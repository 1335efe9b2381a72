/** One thing to audit. `name` is safe to print. */
export type Subject = { name: string } & ({ page: string } | { image: string } | { error: string });

/** What one input stands for. */
export interface Listing {
  subjects: Subject[];
  /** Sentences about what was left out. */
  notes?: string[];
  /** Stops a server that the pages need. */
  close?: () => void;
}
