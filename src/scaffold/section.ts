/** A blank line, a title and its lines indented; or nothing, if there are no lines. */
export const section = (title: string, lines: string[]): string[] =>
  lines.length > 0 ? ['', title, ...lines.map((line) => `  ${line}`)] : [];
