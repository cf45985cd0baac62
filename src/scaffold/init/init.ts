import { Refusal } from '../../errors/refusal.js';
import { DEFAULT_PATHS } from '../../loopfile/load.js';
import { diskReader, pathFrom } from '../../loopfile/read-file.js';
import type { Env } from '../../process/environment.js';
import { refuseWideFolder, destinationOf, type Destination } from '../destination.js';
import { existingWorkflow } from '../workflow/generate.js';
import { isUnedited, type WorkflowFlags } from '../workflow/header.js';
import type { Answers } from './answers.js';
import { existingDraft, newDraft, type Draft } from './draft.js';
import type { Wizard } from './wizard.js';
import { writeEdited, writeNew, type Written } from './write.js';

interface InitRequest {
  cwd: string;
  env: Env;
  file?: string;
  answers: Answers;
  workflowFlags: WorkflowFlags;
  edit?: boolean;
  force?: boolean;
  /** Whether to ask at the terminal what `answers` leaves open. */
  asks: boolean;
}

export interface InitResult extends Written {
  destination: Destination;
  draft: Draft;
}

export async function initialise(request: InitRequest): Promise<InitResult> {
  const destination = await destinationOf(request.cwd, request.env);
  refuseWideFolder(destination, request.env);
  const wizard = request.asks ? await loadWizard() : undefined;
  return request.edit ? edit(request, destination, wizard) : create(request, destination, wizard);
}

async function loadWizard(): Promise<Wizard> {
  const { wizard } = await import('./wizard.js');
  return wizard;
}

async function create(
  request: InitRequest,
  destination: Destination,
  wizard?: Wizard,
): Promise<InitResult> {
  const { env, file, answers, workflowFlags, force } = request;
  const path = await targetPath(destination, file, force);
  const isChosen = answers.template !== undefined || answers.fromSpec !== undefined;
  const template = isChosen ? answers.template : await wizard?.askTemplate();
  const draft = await newDraft({ ...answers, template }, destination, env);
  if (wizard) draft.choices = await wizard.askChoices(draft, answers, env);
  const workflow = answers.workflow ?? (await wizard?.askWorkflow()) ?? true;
  const written = await writeNew(draft, path, destination, { workflow, workflowFlags, force });
  return { ...written, destination, draft };
}

async function edit(
  request: InitRequest,
  destination: Destination,
  wizard?: Wizard,
): Promise<InitResult> {
  const { env, file, answers, workflowFlags, force } = request;
  if (answers.template ?? answers.fromSpec ?? answers.loopfile) {
    throw new Refusal(
      'usage',
      '--edit keeps the loop that is there. To start again from something else, pass --force instead.',
    );
  }
  const { path, ...draft } = await existingDraft(file, answers, destination, env);
  if (wizard) draft.choices = await wizard.askChoices(draft, answers, env);
  else if (!hasAnyValue({ ...answers, ...workflowFlags })) {
    throw new Refusal(
      'usage',
      '--edit asks its questions on a terminal. Without one, say what to change, as in --reviewer codex.',
    );
  }
  // Unless flags ask for it, only a workflow that is there, and that nobody has edited, follows.
  const existing = await existingWorkflow(destination, path);
  const follows = hasAnyValue(workflowFlags) || isUnedited(existing ?? '');
  const workflow = follows && answers.workflow !== false;
  const written = await writeEdited(draft, path, destination, { workflow, workflowFlags, force });
  return { ...written, destination, draft };
}

const hasAnyValue = (given: object): boolean =>
  Object.values(given).some((value) => value !== undefined);

/** Where a new loopfile goes. An existing one is not replaced, or hidden by a new one, unasked. */
async function targetPath(
  { cwd }: Destination,
  file: string | undefined,
  force = false,
): Promise<string> {
  if (file !== undefined && !/\.(ya?ml|md)$/i.test(file)) {
    throw new Refusal(
      'usage',
      `${file} cannot be a loopfile: its name must end in .yaml, .yml or .md. To choose a template, pass --template.`,
    );
  }
  const paths = file === undefined ? DEFAULT_PATHS : [pathFrom(cwd, file)];
  for (const path of paths) {
    if ((await diskReader(cwd)(path)) === undefined) continue;
    if (force) return path;
    throw new Refusal(
      'exists',
      `${path} exists already. Change it with --edit, overwrite it with --force, or name another file, as in \`loopseal init review.yaml\`.`,
    );
  }
  return paths[0] ?? '';
}
