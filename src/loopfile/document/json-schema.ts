import type { ErrorObject } from 'ajv';

/** The parts of a schema that messages and the reference page are made from. */
export interface JsonSchema {
  description?: string;
  type?: string | string[];
  enum?: unknown[];
  default?: unknown;
  examples?: unknown[];
  required?: string[];
  then?: JsonSchema;
  items?: JsonSchema;
  properties?: Record<string, JsonSchema>;
  definitions?: Record<string, JsonSchema>;
  patternErrorMessage?: string;
  /** The key has an effect only on nodes of these roles, or agents of these adapters. */
  'x-roles'?: string[];
  'x-adapters'?: string[];
}

/** The default export of each module in src/generated/schemas/. */
export interface CompiledSchema {
  validate: { (data: unknown): boolean; errors?: ErrorObject[] | null };
  root: JsonSchema;
}
