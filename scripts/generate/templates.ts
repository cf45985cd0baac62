import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const text = (path: string) => readFileSync(path, 'utf8');
const folder = (path: string) =>
  Object.fromEntries(
    readdirSync(path)
      .sort()
      .map((name) => [name, text(`${path}/${name}`)]),
  );

writeFileSync(
  'src/generated/templates.ts',
  `/** templates/loops/, by file name. */
export const LOOP_FILES: Record<string, string> = ${JSON.stringify(folder('templates/loops'))};
export const ACTION_METADATA: string = ${JSON.stringify(text('action.yml'))};
export const LOOPFILE_SCHEMA: string = ${JSON.stringify(text('schema/loopfile.schema.json'))};
export const LICENSE: string = ${JSON.stringify(text('LICENSE'))};
`,
);
