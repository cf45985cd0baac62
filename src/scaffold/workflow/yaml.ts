import { Document, isPair, isScalar, Scalar, visit } from 'yaml';

export type Mapping = Record<string, unknown>;

/** A value with a comment after it. */
export function withComment(value: string, comment: string): Scalar {
  return Object.assign(new Scalar(value), { comment: ` ${comment}` });
}

export const expression = (source: string): string => `\${{ ${source} }}`;

/** Leaves out what is undefined, and puts a blank line before each top-level key and each job. */
export function workflowText(workflow: Mapping): string {
  const document = new Document(workflow, { aliasDuplicateObjects: false });
  visit(document, {
    Pair(index, { key }, ancestors) {
      const path = ancestors
        .filter(isPair)
        .map((pair) => String(pair.key))
        .join('.');
      if (index !== 0 && isScalar(key) && (path === '' || path === 'jobs')) key.spaceBefore = true;
    },
    Seq(_, list) {
      list.flow = list.items.every(isScalar);
    },
  });
  return document.toString({
    lineWidth: 0,
    singleQuote: true,
    nullStr: '',
    flowCollectionPadding: false,
  });
}
