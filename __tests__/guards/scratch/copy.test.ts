import { chmodSync, mkdirSync, mkdtempSync, readlinkSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { ScratchCopy } from '../../../src/guards/scratch/copy.js';

const NOBODY = 65534;

/** Root can read anything. */
function withoutRoot(action: () => void) {
  const user = process.geteuid!();
  process.seteuid!(user === 0 ? NOBODY : user);
  try {
    action();
  } finally {
    process.seteuid!(user);
  }
}

test('a file or a folder that cannot be read is linked', () => {
  withoutRoot(() => {
    const root = mkdtempSync('/tmp/loopseal-test-');
    const parent = mkdtempSync('/tmp/loopseal-test-');
    mkdirSync(join(root, 'database'), { mode: 0 });
    writeFileSync(join(root, 'server.key'), '', { mode: 0 });
    try {
      const copy = new ScratchCopy({ root, prefix: '' }, parent);
      copy.fill(new Map(), [], {});
      for (const name of ['database', 'server.key']) {
        expect(readlinkSync(join(copy.root, name))).toBe(join(root, name));
      }
    } finally {
      chmodSync(join(root, 'database'), 0o700);
      for (const folder of [root, parent]) rmSync(folder, { recursive: true });
    }
  });
});
