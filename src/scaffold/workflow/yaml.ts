import { Document, Scalar, visit } from 'yaml';

export type Mapping = Record<string, unknown>;

/** A value with a comment after it. */
export function noted(value: string, comment: string): Scalar {
  return Object.assign(new Scalar(value), { comment: ` ${comment}` });
}

export const expression = (source: string): string => `\${{ ${source} }}`;

/** Leaves out what is undefined, and puts a blank line before each top-level key and each job. */
export function workflowText(workflow: Mapping): string {
  const document = new Document(workflow, { aliasDuplicateObjects: false });
  visit(document, {
    Pair(index, { key }, ancestors) {
      const isJob =
        ancestors.length === 4 && String((ancestors[2] as { key: unknown }).key) === 'jobs';
      if (index !== 0 && (ancestors.length === 2 || isJob)) (key as Scalar).spaceBefore = true;
    },
    Seq(_, list) {
      list.flow = list.items.every((item) => item instanceof Scalar);
    },
  });
  return document.toString({
    lineWidth: 0,
    singleQuote: true,
    nullStr: '',
    flowCollectionPadding: false,
  });
}
