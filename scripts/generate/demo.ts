import { cpSync } from 'node:fs';

cpSync('templates/demo', 'src/generated/assets/demo', { recursive: true });
