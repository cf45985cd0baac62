import { readFileSync, writeFileSync } from 'node:fs';

const { version, repository } = JSON.parse(readFileSync('package.json', 'utf8'));

writeFileSync(
  'src/generated/package.ts',
  `import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const VERSION: string = ${JSON.stringify(version)};
export const REPOSITORY: string | undefined = ${JSON.stringify(repository?.url)};

/** dist/ once bundled, since every chunk lies beside index.js. */
export const BUNDLE_DIR: string = dirname(fileURLToPath(import.meta.url));

/** A file that a script in scripts/generate/ put in src/generated/assets/. */
export const assetPath = (name: string): string => join(BUNDLE_DIR, 'assets', name);
`,
);
