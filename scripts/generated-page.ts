// What the scripts that generate a page of docs/ have in common.
import { readFileSync, writeFileSync } from 'node:fs';
import { relative } from 'node:path';
import { format, resolveConfig } from 'prettier';

const row = (cells: string[]) =>
  `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;

export const table = (head: string[], rows: string[][]) =>
  [head, head.map(() => '---'), ...rows].map(row).join('\n');

export const checking = process.argv.includes('--check');

/** Writes the page, or with `--check`, fails if it is out of date. */
export async function writePage(page: string, markdown: string): Promise<void> {
  const formatted = await format(markdown, { ...(await resolveConfig(page)), filepath: page });
  if (!checking) writeFileSync(page, formatted);
  else if (readFileSync(page, 'utf8') !== formatted) {
    console.error(`${page} is out of date. Run \`npx tsx ${relative('.', process.argv[1])}\`.`);
    process.exitCode = 1;
  }
}
