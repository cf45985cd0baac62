import { z } from 'zod';
import { findLoopfile, loadLoop } from '../../loopfile/load.js';
import { parseLoop } from '../../loopfile/parse.js';
import { planOf } from '../../loopfile/plan/analyse.js';
import { diskReader } from '../../loopfile/read-file.js';
import { findTemplate, listTemplates } from '../../scaffold/templates/catalog.js';
import { fitTemplate } from '../../scaffold/templates/fit.js';
import { defineTool, FILE } from '../tool.js';

const templates = defineTool({
  name: 'templates',
  description:
    'Lists the loop templates, or gives one as a loopfile that is fitted to this project.',
  input: { name: z.string().optional() },
  readOnly: true,
  call({ name }, context) {
    if (name !== undefined) return { name, text: fitTemplate(findTemplate(name).text, context) };
    return { templates: listTemplates().map(({ name, summary }) => ({ name, summary })) };
  },
});

const validate = defineTool({
  name: 'validate',
  description:
    'Checks a loopfile, and gives each error and design warning with its line and its fix.',
  input: {
    file: FILE,
    text: z.string().optional().describe('Check this text in place of the saved file.'),
  },
  readOnly: true,
  async call({ file, text }, { cwd }) {
    const found =
      text === undefined ? await findLoopfile({ cwd, path: file }) : { path: file, text };
    const { loop, problems, warnings } = await parseLoop(found.text, {
      path: found.path,
      read: diskReader(cwd),
    });
    return {
      status: loop ? 'valid' : 'invalid',
      file: found.path,
      name: loop?.name,
      problems,
      warnings,
    };
  },
});

const plan = defineTool({
  name: 'plan',
  description: "Shows a loop's waves, critical path, agents and budget. Starts nothing.",
  input: { file: FILE },
  readOnly: true,
  async call({ file }, { cwd }) {
    const { loop, path, warnings } = await loadLoop({ cwd, path: file, allowMissingInputs: true });
    return { file: path, ...planOf(loop), warnings };
  },
});

export const LOOPFILE_TOOLS = [templates, validate, plan];
