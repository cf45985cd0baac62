import { oneLine } from '../text/truncate.js';
import { isRecord } from '../values/records.js';

const SUBJECT_KEYS = ['command', 'pattern', 'file_path', 'filePath', 'path', 'name'];

/** The tool and what it acts on, on one line. */
export function describeToolCall(tool: string, input: unknown): string {
  const fields = isRecord(input) ? input : {};
  const candidates = [input, ...SUBJECT_KEYS.map((key) => fields[key])];
  return oneLine(`${tool} ${candidates.find((one) => typeof one === 'string') ?? ''}`);
}
