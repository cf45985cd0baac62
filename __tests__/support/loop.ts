import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { Project, type Files } from './project.js';

/** A shell agent that keeps each prompt in $OUTSIDE, counts its calls in $CALL, and then runs `script`. */
export function scripted(script: string, more: object = {}) {
  const preamble = [
    'echo "$LOOPSEAL_NODE" >> "$OUTSIDE/calls"',
    'CALL=$(grep -cx "$LOOPSEAL_NODE" "$OUTSIDE/calls")',
    'PROMPT="$OUTSIDE/prompt-$LOOPSEAL_NODE-$CALL"',
    'cat > "$PROMPT"',
  ];
  return { adapter: 'shell', command: [...preamble, script].join('\n'), ...more };
}

/** The line of a script that reports its cost. */
export const costs = (usd: number) =>
  `echo '{"costUsd": ${usd}, "inputTokens": 100, "outputTokens": 10}' > "$LOOPSEAL_USAGE_FILE"`;

export const FIX = 'echo right > answer.txt';
export const APPROVE = 'echo "VERDICT: pass"';

/** An executor `fix`, whose agent is `worker`, and a tester that passes once FIX has run. */
export const FIX_AND_TEST = {
  fix: { role: 'executor', agent: 'worker' },
  test: {
    role: 'tester',
    after: 'fix',
    run: 'echo "the answer is $(cat answer.txt)"; grep -qx right answer.txt',
  },
};

export interface LoopKeys {
  rails?: object;
  [key: string]: unknown;
}

export function loopfile({ rails, ...keys }: LoopKeys) {
  const loop = { name: 'sample', goal: 'Make the answer right.', graph: FIX_AND_TEST, ...keys };
  return stringify({ ...loop, rails: { max_iterations: 3, max_cost_usd: 10, ...rails } });
}

/** A repository with a wrong answer.txt and a loopfile. */
export class LoopProject extends Project {
  constructor(keys: LoopKeys, files: Files = {}, options = {}) {
    super({ 'answer.txt': 'wrong\n', 'loopseal.yaml': loopfile(keys), ...files }, options);
  }

  /** The nodes whose scripted agents were called, in order. */
  get calls() {
    return this.noted('calls').split('\n').filter(Boolean);
  }

  prompt(node: string, call = 1) {
    return readFileSync(join(this.outside, `prompt-${node}-${call}`), 'utf8');
  }

  /** What a script wrote to a file in $OUTSIDE. */
  noted(name: string) {
    const file = join(this.outside, name);
    return existsSync(file) ? readFileSync(file, 'utf8') : '';
  }
}
