import { copyFileSync } from 'node:fs';
import { build } from 'esbuild';

const outdir = 'src/generated/assets';

await build({
  entryPoints: [
    { in: 'src/report/page/main.tsx', out: 'report' },
    { in: 'src/report/page/styles/index.css', out: 'report' },
    { in: 'src/ui/app/main.tsx', out: 'ui' },
    { in: 'src/ui/app/app.css', out: 'ui' },
  ],
  outdir,
  bundle: true,
  minify: true,
  target: 'es2022',
  banner: { js: '/*! Includes Preact, © Jason Miller, under the MIT licence. */' },
});
copyFileSync('node_modules/preact/LICENSE', `${outdir}/preact.LICENSE`);
