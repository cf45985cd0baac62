import { dirname, join, relative } from 'node:path';
import { convertLoopfile, otherPath } from '../../loopfile/convert.js';
import { DEFAULT_PATHS, loadLoop, type LoadedLoop } from '../../loopfile/load.js';
import { isMarkdown } from '../../loopfile/markdown.js';
import { diskReader } from '../../loopfile/read-file.js';
import { writeFiles, type PlannedFile } from '../files.js';
import type { Site } from '../site.js';
import { withChoices } from '../templates/choices.js';
import { publishedAction, schemaUrl, vendoredSchema } from '../workflow/action-source.js';
import {
  generateWorkflows,
  settledFlags,
  workflowPath,
  type Workflows,
} from '../workflow/generate.js';
import { isUnedited, type WorkflowFlags } from '../workflow/header.js';
import type { Draft } from './draft.js';

export const QUEUE_FILE = 'queue.yaml';

export interface Written extends LoadedLoop {
  workflows?: Workflows;
}

export interface WriteOptions extends WorkflowFlags {
  workflow: boolean;
  force?: boolean;
}

/** Validates the loopfile, then writes it with all that goes with it. */
export async function writeNew(
  draft: Draft,
  path: string,
  site: Site,
  options: WriteOptions,
): Promise<Written> {
  const queue = draft.template?.queue;
  const flags = await settledFlags(site, path, { ...options, queue: queue !== undefined });
  const uses = publishedAction(flags);
  const schema = vendoredSchema(site.root);
  const address = uses
    ? schemaUrl(uses)
    : `./${relative(dirname(join(site.cwd, path)), schema.path)}`.replace(/^\.\/(?=\.\.\/)/, '');
  const yaml = withChoices(draft.text, draft.choices).replace(/^# yaml-language-server:.*\n/, '');
  const { loaded, file } = await validated(
    `# yaml-language-server: $schema=${address}\n${yaml}`,
    path,
    site,
  );
  const workflows = options.workflow ? generateWorkflows(loaded, site, flags) : undefined;
  const files = [
    file,
    ...(queue === undefined
      ? []
      : [{ path: join(site.cwd, QUEUE_FILE), content: queueFor(queue, path) }]),
    ...(workflows ? [...workflows.workflows, ...workflows.action] : uses ? [] : [schema]),
  ];
  writeFiles(files, site.cwd, options.force);
  return { ...loaded, workflows };
}

/** An item with no `file` runs the default loopfile, which may be another loop. */
function queueFor(template: string, loopfile: string): string {
  if (loopfile === DEFAULT_PATHS[0]) return template;
  const file = `file: ${JSON.stringify(loopfile)}`;
  return `${template.replace('label: loopseal', (label) => `${label}, ${file}`)}    ${file} # give every item this line\n`;
}

/** Its workflow follows, if it has one that nobody has edited. */
export async function writeEdited(
  draft: Draft,
  path: string,
  site: Site,
  options: WriteOptions,
): Promise<Written> {
  const { loaded, file } = await validated(withChoices(draft.text, draft.choices), path, site);
  const existing = await diskReader(site.root)(workflowPath(site, path));
  const follows = options.workflow && existing !== undefined && isUnedited(existing);
  const workflows = follows
    ? generateWorkflows(loaded, site, await settledFlags(site, path, options))
    : undefined;
  writeFiles(
    [
      { ...file, isOurs: () => true },
      ...(workflows?.workflows ?? []),
      ...(workflows?.action ?? []),
    ],
    site.cwd,
    options.force,
  );
  return { ...loaded, workflows };
}

async function validated(
  yaml: string,
  path: string,
  { cwd }: Site,
): Promise<{ loaded: LoadedLoop; file: PlannedFile }> {
  const disk = diskReader(cwd);
  const content = isMarkdown(path)
    ? await convertLoopfile(yaml, { from: otherPath(path), to: path, read: disk })
    : yaml;
  const read = (name: string): Promise<string | undefined> =>
    name === path ? Promise.resolve(content) : disk(name);
  const loaded = await loadLoop({ cwd, path, read, allowMissingInputs: true });
  return { loaded, file: { path: join(cwd, path), content } };
}
