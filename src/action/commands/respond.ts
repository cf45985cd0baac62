import { connect } from '../../github/api/client.js';
import { respond } from '../../github/conversation/respond.js';
import { inline } from '../../text/markdown.js';
import type { ActionCommand } from '../command.js';
import { textInput } from '../inputs.js';

const command: ActionCommand = async ({ context }) => {
  const response = await respond(connect(context, textInput('github-token') ?? ''), context);
  return {
    ending: { status: 'done', ...response },
    summary: inline(response.reason),
  };
};

export default command;
