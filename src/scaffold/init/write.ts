import { dirname, join, relative } from 'node:path';
import { convertLoopfile, otherPath } from '../../loopfile/convert.js';
import { DEFAULT_PATHS, loadLoop, type LoadedLoop } from '../../loopfile/load.js';
import { isMarkdown } from '../../loopfile/markdown.js';
import { diskReader } from '../../loopfile/read-file.js';
import { writeFiles, type PlannedFile } from '../files.js';
import type { Destination } from '../destination.js';
import { withChoices } from '../templates/choices.js';
import { publishedAction, schemaUrl, vendoredSchema } from '../workflow/action-source.js';
import {
  filesOf,
  generateWorkflows,
  withRecordedFlags,
  type Workflows,
} from '../workflow/generate.js';
import type { WorkflowFlags } from '../workflow/header.js';
import type { Draft } from './draft.js';

export const QUEUE_FILE = 'queue.yaml';

export interface Written extends LoadedLoop {
  workflows?: Workflows;
}

interface WriteOptions {
  workflow: boolean;
  workflowFlags: WorkflowFlags;
  force?: boolean;
}

/** Validates the loopfile, then writes it with all that goes with it. */
export async function writeNew(
  { text, choices, template }: Draft,
  path: string,
  destination: Destination,
  { workflow, workflowFlags, force }: WriteOptions,
): Promise<Written> {
  const { cwd, root } = destination;
  const queue = template?.queue;
  const flags = await withRecordedFlags(destination, path, {
    ...workflowFlags,
    queue: queue !== undefined,
  });
  const uses = publishedAction(flags);
  const schema = vendoredSchema(root);
  const address = uses ? schemaUrl(uses) : relativeUrl(join(cwd, path), schema.path);
  const yaml = withSchemaLine(withChoices(text, choices), address);
  const { loaded, file } = await validated(yaml, path, destination);
  const workflows = workflow ? generateWorkflows(loaded, destination, flags) : undefined;

  const files = [file];
  if (queue) files.push({ path: join(cwd, QUEUE_FILE), content: queueFor(queue, path) });
  if (workflows) files.push(...filesOf(workflows));
  else if (!uses) files.push(schema);
  writeFiles(files, cwd, force);
  return { ...loaded, workflows };
}

/** Validates the loopfile, then writes it over what it was. */
export async function writeEdited(
  { text, choices }: Draft,
  path: string,
  destination: Destination,
  { workflow, workflowFlags, force }: WriteOptions,
): Promise<Written> {
  const { loaded, file } = await validated(withChoices(text, choices), path, destination);
  const flags = await withRecordedFlags(destination, path, workflowFlags);
  const workflows = workflow ? generateWorkflows(loaded, destination, flags) : undefined;
  const files = [{ ...file, isOurs: () => true }, ...(workflows ? filesOf(workflows) : [])];
  writeFiles(files, destination.cwd, force);
  return { ...loaded, workflows };
}

function withSchemaLine(yaml: string, address: string): string {
  const rest = yaml.replace(/^# yaml-language-server:.*\n/, '');
  return `# yaml-language-server: $schema=${address}\n${rest}`;
}

function relativeUrl(fromFile: string, toFile: string): string {
  const path = relative(dirname(fromFile), toFile);
  return path.startsWith('../') ? path : `./${path}`;
}

/** An item with no `file` runs the default loopfile, which may be another loop. */
function queueFor(template: string, loopfile: string): string {
  if (loopfile === DEFAULT_PATHS[0]) return template;
  const file = `file: ${JSON.stringify(loopfile)}`;
  return `${template.replace('label: loopseal', (label) => `${label}, ${file}`)}    ${file} # give every item this line\n`;
}

async function validated(
  yaml: string,
  path: string,
  { cwd }: Destination,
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
