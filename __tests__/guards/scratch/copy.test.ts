import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { removeWhatCanGo } from '../../../src/guards/scratch/access.js';
import { ScratchCopy } from '../../../src/guards/scratch/copy.js';

const NOBODY = 65534;

/** Lends two empty folders to someone other than root, who may do anything. */
function withoutRoot(action: (root: string, parent: string) => void) {
  const user = process.geteuid!();
  process.seteuid!(user === 0 ? NOBODY : user);
  const root = mkdtempSync('/tmp/loopseal-test-');
  const parent = mkdtempSync('/tmp/loopseal-test-');
  try {
    action(root, parent);
  } finally {
    process.seteuid!(user);
    for (const folder of [root, parent]) {
      if (existsSync(join(folder, 'database'))) chmodSync(join(folder, 'database'), 0o700);
      rmSync(folder, { recursive: true });
    }
  }
}

function copyOf(root: string, parent: string) {
  const copy = new ScratchCopy({ root, prefix: '' }, parent);
  copy.fill(new Map(), [], {});
  return copy.root;
}

test.each([
  ['read', 0],
  ['entered', 0o400],
])('a folder that cannot be %s is linked, like a file that cannot be read', (_, mode) => {
  withoutRoot((root, parent) => {
    mkdirSync(join(root, 'database'));
    writeFileSync(join(root, 'database/rows'), '');
    chmodSync(join(root, 'database'), mode);
    writeFileSync(join(root, 'server.key'), '', { mode: 0 });
    const copy = copyOf(root, parent);
    for (const name of ['database', 'server.key']) {
      expect(readlinkSync(join(copy, name))).toBe(join(root, name));
    }
  });
});

// Other systems allow no such name.
(process.platform === 'linux' ? test : test.skip)('a name that is not UTF-8 is left out', () => {
  withoutRoot((root, parent) => {
    mkdirSync(join(root, 'data'));
    writeFileSync(Buffer.from(join(root, 'data/caf\xe9'), 'latin1'), '');
    writeFileSync(join(root, 'data/tea'), '');
    expect(readdirSync(join(copyOf(root, parent), 'data'))).toEqual(['tea']);
  });
});

test('what cannot be removed from a copy is left, and no link in it is followed', () => {
  withoutRoot((root, parent) => {
    writeFileSync(join(root, 'mine'), '');
    mkdirSync(join(parent, 'database'));
    symlinkSync(root, join(parent, 'database/link'));
    chmodSync(join(parent, 'database'), 0o500);
    writeFileSync(join(parent, 'other'), '');
    removeWhatCanGo(parent);
    expect(readdirSync(parent)).toEqual(['database']);
    expect(readdirSync(root)).toEqual(['mine']);
  });
});
