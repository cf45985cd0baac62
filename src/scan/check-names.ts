export const CHECK_NAMES = [
  'syntax',
  'secrets',
  'imports',
  'deletions',
  'errors',
  'complexity',
  'cycles',
  'duplicates',
  'naming',
  'patterns',
] as const;

export type CheckName = (typeof CHECK_NAMES)[number];
