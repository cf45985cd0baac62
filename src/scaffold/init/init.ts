import { Refusal } from '../../errors/refusal.js';
import type { Env } from '../../process/environment.js';
import { refuseWideFolder, siteOf, type Site } from '../site.js';
import type { WorkflowFlags } from '../workflow/header.js';
import type { Answers } from './answers.js';
import { existingDraft, newDraft, targetPath, type Draft } from './draft.js';
import { writeEdited, writeNew, type Written } from './write.js';

export interface InitRequest {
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
  site: Site;
  draft: Draft;
}

type Wizard = typeof import('./wizard.js');

export async function initialise(request: InitRequest): Promise<InitResult> {
  const site = await siteOf(request.cwd, request.env);
  refuseWideFolder(site, request.env);
  const wizard = request.asks ? await import('./wizard.js') : undefined;
  return request.edit ? edit(request, site, wizard) : create(request, site, wizard);
}

async function create(
  { env, file, answers, workflowFlags, force }: InitRequest,
  site: Site,
  wizard?: Wizard,
): Promise<InitResult> {
  const path = await targetPath(site, file, force);
  const template =
    answers.template ?? (answers.fromSpec === undefined ? await wizard?.askTemplate() : undefined);
  const draft = await newDraft({ ...answers, template }, site, env);
  if (wizard) draft.choices = await wizard.askChoices(draft, answers, env);
  const workflow = answers.workflow ?? (await wizard?.askWorkflow()) ?? true;
  return {
    site,
    draft,
    ...(await writeNew(draft, path, site, { ...workflowFlags, workflow, force })),
  };
}

async function edit(
  { env, file, answers, workflowFlags, force }: InitRequest,
  site: Site,
  wizard?: Wizard,
): Promise<InitResult> {
  if (answers.template ?? answers.fromSpec ?? answers.loopfile) {
    throw new Refusal(
      'usage',
      '--edit keeps the loop that is there. To start again from something else, pass --force instead.',
    );
  }
  const { path, ...draft } = await existingDraft(file, answers, site, env);
  if (wizard) draft.choices = await wizard.askChoices(draft, answers, env);
  else if (Object.values(answers).every((value) => value === undefined)) {
    throw new Refusal(
      'usage',
      '--edit asks its questions on a terminal. Without one, say what to change, as in --reviewer codex.',
    );
  }
  const workflow = answers.workflow ?? true;
  return {
    site,
    draft,
    ...(await writeEdited(draft, path, site, { ...workflowFlags, workflow, force })),
  };
}
