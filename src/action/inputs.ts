import { getInput } from '@actions/core';
import { Refusal } from '../errors/refusal.js';
import { nearest } from '../text/nearest.js';

export const invalidInput = (name: string, value: string, fix: string): Refusal =>
  new Refusal('invalid-input', `The input \`${name}\` is "${value}". ${fix}`);

/** An input that is empty, as an unset secret or variable makes it, is undefined. */
export const textInput = (name: string): string | undefined => getInput(name) || undefined;

export function flagInput(name: string, fallback = false): boolean {
  return choiceInput(name, fallback ? ['true', 'false'] : ['false', 'true']) === 'true';
}

/** @param choices The default comes first. */
export function choiceInput<const T extends string>(
  name: string,
  choices: readonly [T, ...T[]],
): T {
  const value = textInput(name) ?? choices[0];
  const choice = choices.find((it) => it === value.toLowerCase());
  if (choice) return choice;
  const guess = nearest(value, choices);
  const hint = guess ? `Did you mean ${guess}? ` : '';
  throw invalidInput(name, value, `${hint}Use one of: ${choices.join(', ')}.`);
}

export function numberInput(name: string, { whole = false } = {}): number | undefined {
  const value = textInput(name);
  if (value === undefined) return undefined;
  const number = Number(value);
  if (number > 0 && (whole ? Number.isInteger(number) : Number.isFinite(number))) return number;
  throw invalidInput(name, value, `Give a ${whole ? 'whole ' : ''}number above 0.`);
}
