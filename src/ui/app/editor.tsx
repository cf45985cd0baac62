import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { errorMessage } from '../../errors/system.js';
import type { Position } from '../../loopfile/document/problem.js';
import type { Loopfile, Review } from '../protocol.js';
import { Alert } from './alert.js';
import { callApi, useAction } from './api.js';
import { CodeArea, moveCaret } from './code-area.js';
import { ReviewPane } from './review-pane.js';

const TYPING_PAUSE_MS = 200;

/** It stays mounted while another view is shown, so that a draft is kept. */
export function Editor({ shown }: { shown: boolean }): VNode | null {
  const [file, setFile] = useState<Loopfile>();
  const { problem, perform } = useAction();
  useEffect(() => {
    if (shown && !file) perform(() => callApi<Loopfile>('loopfile').then(setFile));
  }, [shown]);
  return (
    <main hidden={!shown}>
      <Alert text={problem} />
      {file && <Draft file={file} onSaved={setFile} />}
    </main>
  );
}

function Draft({ file, onSaved }: { file: Loopfile; onSaved: (file: Loopfile) => void }): VNode {
  const saved = (file.text ?? '').replaceAll('\r\n', '\n');
  const [text, setText] = useState(saved);
  const { review, problem: reviewProblem } = useReview(text);
  const { busy, problem, perform } = useAction();
  const area = useRef<HTMLTextAreaElement>(null);
  const isDirty = text !== saved;
  useUnloadWarning(isDirty);

  const save = (): void =>
    perform(() => callApi<Loopfile>('loopfile', { text, replaces: file.text }).then(onSaved));
  const startFrom = (template: string): void => {
    if (isDirty && !confirm('Replace your unsaved text with the template?')) return;
    perform(() => callApi<string>(`templates/${template}`).then(setText));
  };
  const ownProblems = review?.problems.filter((found) => found.file === file.path) ?? [];
  return (
    <div class="editor">
      <section class="card" aria-label="Editor">
        <div class="controls">
          <h2 class="grow">{file.path}</h2>
          <TemplatePicker templates={file.templates} onPick={startFrom} />
          <button
            type="button"
            class="primary"
            disabled={busy || !isDirty || !review?.plan}
            onClick={save}
          >
            {isDirty || file.text === null ? 'Save' : 'Saved'}
          </button>
          <Alert text={problem ?? reviewProblem} />
        </div>
        <CodeArea
          area={area}
          text={text}
          marked={ownProblems.map(({ line }) => line)}
          onInput={setText}
        />
      </section>
      <ReviewPane
        review={review}
        path={file.path}
        onGoTo={(place: Position) => moveCaret(area.current, place)}
      />
    </div>
  );
}

/** A button of its own, because arrow keys change a closed list's value on their way through it. */
function TemplatePicker(props: {
  templates: Loopfile['templates'];
  onPick: (name: string) => void;
}): VNode {
  const { templates, onPick } = props;
  const [name, setName] = useState(templates[0]?.name ?? '');
  return (
    <>
      <select aria-label="Template" value={name} onChange={(e) => setName(e.currentTarget.value)}>
        {templates.map((template) => (
          <option key={template.name} title={template.summary}>
            {template.name}
          </option>
        ))}
      </select>
      <button type="button" onClick={() => onPick(name)}>
        Use template
      </button>
    </>
  );
}

function useReview(text: string): { review?: Review; problem?: string } {
  const [state, setState] = useState<ReturnType<typeof useReview>>({});
  useEffect(() => {
    let isCurrent = true;
    const timer = setTimeout(() => {
      callApi<Review>('loopfile/review', { text }).then(
        (review) => isCurrent && setState({ review }),
        (error: unknown) => isCurrent && setState({ problem: errorMessage(error) }),
      );
    }, TYPING_PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [text]);
  return text ? state : {};
}

function useUnloadWarning(isDirty: boolean): void {
  useEffect(() => {
    const warn = (event: Event): void => event.preventDefault();
    if (isDirty) addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [isDirty]);
}
