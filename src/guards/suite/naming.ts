import type { TestDefinition } from './suite.js';

const PLACEHOLDER = /\$\{.*?\}|%[a-z#$]|\$[\w.]+|#\{.*?\}/;

/** Whether a runner could give this name to the test, or to one of its cases or subtests. */
export function isReportedAs(
  { name, generated }: Pick<TestDefinition, 'name' | 'generated'>,
  reported: string,
): boolean {
  if (reported === name) return true;
  if (
    /^\w+$/.test(name) &&
    reported.startsWith(name) &&
    '[/('.includes(reported.charAt(name.length))
  ) {
    return true;
  }
  const pieces = generated ? name.split(PLACEHOLDER) : [];
  if (pieces.length < 2) return false;
  let at = 0;
  return pieces.every((piece) => (at = reported.indexOf(piece, at)) >= 0);
}

/** A reported name without the parts that may differ from run to run. */
export const stemOf = (reported: string): string =>
  reported.replace(/\[.*|(?<=^Test\w+)\/.*|\w*\d\w*/gs, '');
