import type { Command } from 'commander';
import { Refusal } from '../errors/refusal.js';
import { errorMessage } from '../errors/system.js';
import { repeated } from './flags.js';

export interface InputFlags {
  input?: string[];
  inputJson?: string;
}

export function defineInputs(command: Command): Command {
  return command
    .option(
      '--input <name=value>',
      "a value for one of the loop's inputs; may be repeated",
      repeated,
    )
    .option('--input-json <object>', 'values for the inputs, as JSON');
}

/** `--input` wins over `--input-json`. */
export function readInputs({ input = [], inputJson = '{}' }: InputFlags): Record<string, unknown> {
  const pairs = input.map((pair) => {
    const [, name, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (name === undefined) {
      throw new Refusal('usage', `--input ${pair} has no value. Write it as --input name=value.`);
    }
    return [name, value] as const;
  });
  return { ...parseObject(inputJson), ...Object.fromEntries(pairs) };
}

function parseObject(json: string): object {
  const refusal = (problem: string): Refusal =>
    new Refusal('usage', `--input-json ${problem}. Write it as --input-json '{"name": "value"}'.`);
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (error) {
    throw refusal(`is not JSON (${errorMessage(error)})`);
  }
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw refusal('is not an object');
  }
  return value;
}
