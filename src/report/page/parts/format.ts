export const iterationName = (iteration: number): string =>
  iteration === 0 ? 'Precheck' : `Iteration ${iteration}`;

/** In the reader's own locale and time zone. */
export const dateAndTime = (iso: string): string =>
  new Date(iso).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** A CSS length: `part` of `whole`, and never more than all of it. */
export const percent = (part: number, whole: number): string =>
  `${whole > 0 ? Math.min(100, (100 * part) / whole).toFixed(3) : 0}%`;
