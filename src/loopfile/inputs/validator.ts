type InputSchema = Record<string, unknown>;

/** Says what is wrong with a value, such as "must be integer", or nothing. */
export type InputCheck = (value: unknown) => string | undefined;

/** An input needs a value unless it has a default or, as in an action, `required: false`. */
export const isRequired = (schema: InputSchema): boolean =>
  schema.default === undefined && schema.required !== false;

/** Loads ajv, which is slow. The compiler that it returns throws on an invalid schema. */
export async function inputCompiler(): Promise<(schema: InputSchema) => InputCheck> {
  const { Ajv } = await import('ajv');
  // Compiling catches what the meta-schema would, without first compiling the meta-schema.
  const ajv = new Ajv({
    meta: false,
    validateSchema: false,
    validateFormats: false,
    logger: false,
  });
  return ({ required, ...rest }) => {
    const validate = ajv.compile(Array.isArray(required) ? { ...rest, required } : rest);
    return (value) => {
      if (validate(value)) return undefined;
      const { instancePath = '', message = '', params = {} } = validate.errors?.[0] ?? {};
      const { allowedValues } = params as { allowedValues?: unknown[] };
      const rule = allowedValues ? `must be one of ${allowedValues.join(', ')}` : message;
      return instancePath ? `${rule} at ${instancePath}` : rule;
    };
  };
}
