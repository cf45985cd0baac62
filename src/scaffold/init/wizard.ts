import * as prompts from '@clack/prompts';
import { Refusal } from '../../errors/refusal.js';
import type { Env } from '../../process/environment.js';
import { oneLine } from '../../text/truncate.js';
import { choiceOf, offerOf, reviewerFor } from '../agents/cast.js';
import { modelsOf, TIERS } from '../agents/models.js';
import { offersIn, type Offer } from '../agents/offers.js';
import { DEFAULT_TEMPLATE, listTemplates } from '../templates/catalog.js';
import type { AgentChoice, Choices } from '../templates/choices.js';
import type { Answers } from './answers.js';
import { castingOf, type Draft } from './draft.js';

/** Stdout is for the result. */
const TERMINAL = { output: process.stderr };

async function answer<T>(question: Promise<T>): Promise<Exclude<T, symbol>> {
  const value = await question;
  if (typeof value === 'symbol') throw new Refusal('cancelled', 'Cancelled. Nothing was written.');
  return value as Exclude<T, symbol>;
}

export function askTemplate(): Promise<string> {
  const options = listTemplates()
    .map(({ name, summary }) => ({ value: name, hint: summary }))
    .sort((a, b) => Number(b.value === DEFAULT_TEMPLATE) - Number(a.value === DEFAULT_TEMPLATE));
  return answer(prompts.select({ ...TERMINAL, message: 'What kind of loop?', options }));
}

export function askWorkflow(): Promise<boolean> {
  return answer(prompts.confirm({ ...TERMINAL, message: 'Write a GitHub workflow too?' }));
}

/** Asks what `given` leaves open. Enter keeps what the draft has. */
export async function askChoices(
  { choices, template }: Draft,
  given: Answers,
  env: Env,
): Promise<Choices> {
  const next = structuredClone(choices);
  if (given.goal === undefined) next.goal = await askText('What does done mean?', choices.goal);
  if (choices.test !== undefined) {
    if (given.test === undefined) {
      next.test = await askText('Which command runs the tests?', choices.test);
    }
    if (given.setup === undefined) next.setup = await askSetup(choices.setup);
  }
  const offers = offersIn(env);
  for (const [name, current] of Object.entries(choices.agents)) {
    if (castingOf(given)[name] !== undefined) continue;
    const { worker } = next.agents;
    const usual = template && worker && name === 'reviewer' ? reviewerFor(worker, offers) : current;
    next.agents[name] = await askAgent(name, usual, offers);
  }
  if (given.maxCostUsd === undefined) next.maxCostUsd = await askBudget(choices.maxCostUsd);
  return next;
}

async function askText(
  message: string,
  usual: string,
  validate?: (text?: string) => string | undefined,
): Promise<string> {
  const typed = await answer(
    prompts.text({
      ...TERMINAL,
      message,
      placeholder: oneLine(usual),
      defaultValue: usual,
      validate,
    }),
  );
  return typed === usual ? usual : typed.trim() || usual;
}

async function askSetup(usual = 'none'): Promise<string | undefined> {
  const setup = await askText('Which command prepares a fresh checkout? ("none" for none)', usual);
  return setup === 'none' ? undefined : setup;
}

async function askBudget(usual: number): Promise<number> {
  const dollars = (text: string): number => Number(text.replace(/^\s*\$/, ''));
  const validate = (text?: string): string | undefined =>
    !text || (dollars(text) > 0 && Number.isFinite(dollars(text)))
      ? undefined
      : 'Give a number above 0, such as 2.5.';
  return dollars(await askText('How many dollars may one run spend?', String(usual), validate));
}

async function askAgent(name: string, current: AgentChoice, offers: Offer[]): Promise<AgentChoice> {
  const own = offerOf(current, offers);
  const index = await answer(
    prompts.select({
      ...TERMINAL,
      message: `Which agent is the ${name}?`,
      initialValue: own ? offers.indexOf(own) : -1,
      maxItems: 8,
      options: [
        ...(own ? [] : [{ value: -1, label: `${current.adapter ?? 'builtin'}, as it is` }]),
        ...offers.map(({ title, readiness }, value) => ({
          value,
          label: `${title} (${readiness})`,
        })),
      ],
    }),
  );
  const offer = offers[index];
  return offer ? askTier(offer, offer === own ? current : choiceOf(offer, 'medium')) : current;
}

async function askTier(offer: Offer, current: AgentChoice): Promise<AgentChoice> {
  const models = modelsOf(offer.adapter, offer.family);
  if (!models) return current;
  const own = TIERS.find((tier) => models[tier] === current.model);
  const tier = await answer(
    prompts.select({
      ...TERMINAL,
      message: 'Which model?',
      initialValue: own ?? null,
      options: [
        ...(own ? [] : [{ value: null, label: `${current.model ?? 'its default'}, as it is` }]),
        ...TIERS.map((value) => ({ value, label: `${value}: ${models[value]}` })),
      ],
    }),
  );
  return tier ? choiceOf(offer, tier) : current;
}
