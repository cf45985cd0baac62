import { expect, test } from '@jest/globals';
import { calcPrice } from '@pydantic/genai-prices';
import { castAgents, type Casting } from '../../src/scaffold/agents/cast.js';
import { FAMILIES } from '../../src/scaffold/agents/models.js';
import { tempDir } from '../support/project.js';
import { pathWithoutAgents } from '../support/scaffold/machine.js';

function cast(clis: string[], keys: object, casting: Casting = {}, parts = ['worker', 'reviewer']) {
  const env = { PATH: pathWithoutAgents(process.env.PATH!, ...clis), HOME: tempDir(), ...keys };
  return Object.values(castAgents(parts, casting, env)).map(({ adapter, model, command }) =>
    [adapter, model ?? command].join(' ').trim(),
  );
}

const { anthropic, openai } = FAMILIES;

test('prefers a reviewer from another provider', () => {
  expect(cast(['claude', 'codex'], {})).toEqual(['claude-code sonnet', `codex ${openai.medium}`]);
  expect(cast(['claude'], { ANTHROPIC_API_KEY: 'k', OPENAI_API_KEY: 'k' })).toEqual([
    'claude-code sonnet',
    `builtin openai/${openai.medium}`,
  ]);
});

test('with one provider or none, the reviewer has another of its models', () => {
  expect(cast([], {})).toEqual(['claude-code sonnet', 'claude-code opus']);
  expect(cast([], {}, { worker: 'claude:strong' })).toEqual([
    'claude-code opus',
    'claude-code sonnet',
  ]);
  expect(cast([], {}, { worker: 'claude', reviewer: 'claude' })).toEqual([
    'claude-code sonnet',
    'claude-code opus',
  ]);
  expect(cast([], { ANTHROPIC_API_KEY: 'k' })).toEqual([
    `builtin anthropic/${anthropic.medium}`,
    `builtin anthropic/${anthropic.strong}`,
  ]);
});

test('takes a tier, a model or a command', () => {
  const casting = {
    worker: 'codex:cheap',
    reviewer: 'ollama:qwen3:8b',
    planner: 'shell:./a.sh x:y',
  };
  expect(cast([], {}, casting, Object.keys(casting))).toEqual([
    `codex ${openai.cheap}`,
    'ollama qwen3:8b',
    'shell ./a.sh x:y',
  ]);
});

test('a mock worker makes the whole loop a rehearsal, and a lone reviewer is the agent', () => {
  expect(cast(['codex'], {}, { worker: 'mock' }, ['planner', 'worker', 'reviewer'])).toEqual([
    'mock',
    'mock',
    'mock',
  ]);
  expect(cast(['codex'], {}, { worker: 'claude-code' }, ['reviewer'])).toEqual([
    'claude-code sonnet',
  ]);
});

test.each([
  ['codx', 'Did you mean "codex"?'],
  ['shell', "'shell:./agent.sh'"],
  ['constructor', 'There is no agent'],
])('refuses %s', (worker, message) => {
  expect(() => cast([], {}, { worker })).toThrow(message);
});

test.each(Object.entries(FAMILIES))("%s's tiers have known prices, which fall", (_, models) => {
  const usage = { input_tokens: 1000, output_tokens: 100 };
  const [strong, medium, cheap] = Object.values(models).map(
    (model) => calcPrice(usage, model)!.total_price,
  );
  expect([strong > medium, medium > cheap]).toEqual([true, true]);
});
