// Runs each script in generate/. They write src/generated/, which git ignores.
import { mkdirSync, readdirSync } from 'node:fs';

mkdirSync('src/generated/assets', { recursive: true });
for (const script of readdirSync('scripts/generate').sort()) {
  await import(`./generate/${script}`);
}
