/** A CSS length: `part` of `whole`, and never more than all of it. */
export const share = (part: number, whole: number): string =>
  `${whole > 0 ? Math.min(100, (100 * part) / whole).toFixed(3) : 0}%`;
