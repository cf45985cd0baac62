import type { TestDefinition } from './suite.js';

/** `${n}`, `%i`, `$n` or `#{n}` in the title of a generated test. */
const PLACEHOLDER = /\$\{.*?\}|%[a-z#$]|\$[\w.]+|#\{.*?\}/;

/** What may differ between runs: pytest's parameters, Go's subtests, and any word with a digit. */
const VARYING = /\[.*|(?<=^Test\w+)\/.*|\w*\d\w*/gs;

/** `test_a[1]`, `TestA/small` and `a(int)` are cases of a test function. */
const isCaseOf = (name: string, reported: string): boolean =>
  /^\w+$/.test(name) && ['[', '/', '('].some((mark) => reported.startsWith(name + mark));

function fillsTemplate(template: string, reported: string): boolean {
  const pieces = template.split(PLACEHOLDER);
  let at = 0;
  return pieces.length > 1 && pieces.every((piece) => (at = reported.indexOf(piece, at)) >= 0);
}

/** Whether a runner could give this name to the test, or to one of its cases or subtests. */
export function isReportedAs(
  { name, generated }: Pick<TestDefinition, 'name' | 'generated'>,
  reported: string,
): boolean {
  return (
    reported === name || isCaseOf(name, reported) || (generated && fillsTemplate(name, reported))
  );
}

/** Like `isReportedAs`, for runners that put the names of a test's groups before its own. */
export const mayBeReportedAs = (test: TestDefinition, reported: string): boolean =>
  isReportedAs(test, reported) || reported.endsWith(` ${test.name}`);

/** A reported name without the parts that may differ from run to run. */
export const stemOf = (reported: string): string => reported.replace(VARYING, '');
