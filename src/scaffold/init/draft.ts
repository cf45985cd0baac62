import { Refusal } from '../../errors/refusal.js';
import { convertLoopfile, otherPath } from '../../loopfile/convert.js';
import { refusalOf } from '../../loopfile/document/problem.js';
import { DEFAULT_PATHS, findLoopfile } from '../../loopfile/load.js';
import { isMarkdown } from '../../loopfile/markdown.js';
import { parseLoop } from '../../loopfile/parse.js';
import { diskReader, pathFrom } from '../../loopfile/read-file.js';
import type { Env } from '../../process/environment.js';
import { readAgent, type Casting } from '../agents/cast.js';
import { offersIn } from '../agents/offers.js';
import type { Site } from '../site.js';
import {
  DEFAULT_TEMPLATE,
  findTemplate,
  SPEC_TEMPLATE,
  type Template,
} from '../templates/catalog.js';
import { choicesIn, type Choices } from '../templates/choices.js';
import { fittedChoices } from '../templates/fit.js';
import { withSpec } from '../templates/spec.js';
import type { Answers } from './answers.js';
import { recast } from './recast.js';

/** A valid loopfile in YAML, and the choices that are still to be written into it. */
export interface Draft {
  text: string;
  choices: Choices;
  template?: Template;
}

/** Where a new loopfile goes. An existing one is not replaced, or hidden by a new one, unasked. */
export async function targetPath(
  { cwd }: Site,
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

export async function newDraft(answers: Answers, site: Site, env: Env): Promise<Draft> {
  if (answers.loopfile !== undefined) {
    return draftOf({ path: 'the config', text: answers.loopfile }, answers, site, env);
  }
  const { fromSpec, template: name = fromSpec === undefined ? DEFAULT_TEMPLATE : SPEC_TEMPLATE } =
    answers;
  if (fromSpec !== undefined && name !== SPEC_TEMPLATE) {
    throw new Refusal(
      'usage',
      `--from-spec uses the template ${SPEC_TEMPLATE}, not ${name}. Leave out one of the two.`,
    );
  }
  const template = findTemplate(name);
  const text =
    fromSpec === undefined
      ? template.text
      : withSpec(template.text, await specPath(fromSpec, site));
  const fitted = fittedChoices(text, { cwd: site.cwd, env }, castingOf(answers));
  return { text, template, choices: answered(fitted, answers) };
}

export async function existingDraft(
  file: string | undefined,
  answers: Answers,
  site: Site,
  env: Env,
): Promise<Draft & { path: string }> {
  const found = await findLoopfile({ cwd: site.cwd, path: file });
  return { ...(await draftOf(found, answers, site, env)), path: found.path };
}

async function draftOf(
  { path, text: saved }: { path: string; text: string },
  answers: Answers,
  { cwd }: Site,
  env: Env,
): Promise<Draft> {
  const read = diskReader(cwd);
  const { loop, problems } = await parseLoop(saved, { path, read });
  if (!loop) throw refusalOf('invalid-loopfile', path, problems);
  const text = isMarkdown(path)
    ? await convertLoopfile(saved, { from: path, to: otherPath(path), read })
    : saved;
  const choices = answered(choicesIn(text), answers);
  for (const [name, typed] of recast(loop, answers)) {
    choices.agents[name] = readAgent(typed, 'medium', offersIn(env));
  }
  return { text, choices };
}

export const castingOf = ({ agent, planner, reviewer }: Answers): Casting => ({
  worker: agent,
  planner,
  reviewer,
});

function answered(choices: Choices, answers: Answers): Choices {
  if (answers.test !== undefined && choices.test === undefined) {
    throw new Refusal(
      'usage',
      `${choices.name} runs no test suite, so it has no use for a test command. Leave that out.`,
    );
  }
  const {
    name = choices.name,
    goal = choices.goal,
    test = choices.test,
    setup = choices.setup,
  } = answers;
  const { maxIterations = choices.maxIterations, maxCostUsd = choices.maxCostUsd } = answers;
  return { ...choices, name, goal, test, setup, maxIterations, maxCostUsd };
}

async function specPath(typed: string, { cwd }: Site): Promise<string> {
  const path = pathFrom(cwd, typed);
  const text = await diskReader(cwd)(path);
  const problem =
    text === undefined
      ? 'is not a file'
      : text.trim() === ''
        ? 'is empty'
        : path.startsWith('../') && 'is outside this folder, where agents cannot read it';
  if (!problem) return path;
  throw new Refusal(
    'bad-spec',
    `The spec ${typed} ${problem}. Put the requirements in a file in ${cwd}, and name that.`,
  );
}
