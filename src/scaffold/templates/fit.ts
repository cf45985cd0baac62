import type { Env } from '../../process/environment.js';
import { chooseAgents, type AgentRequests } from '../agents/choose.js';
import { detectCommands } from '../project.js';
import { choicesIn, withChoices, type Choices } from './choices.js';

interface Surroundings {
  cwd: string;
  env: Env;
}

/** A template's choices, with this project's commands and this machine's agents. */
export function fittedChoices(
  text: string,
  { cwd, env }: Surroundings,
  requests: AgentRequests = {},
): Choices {
  const choices = choicesIn(text);
  return {
    ...choices,
    ...(choices.test === undefined ? {} : detectCommands(cwd)),
    agents: chooseAgents(Object.keys(choices.agents), requests, env),
  };
}

/** The loopfile that `init --yes` would make of a template's text. */
export function fitTemplate(text: string, surroundings: Surroundings): string {
  return withChoices(text, fittedChoices(text, surroundings));
}
