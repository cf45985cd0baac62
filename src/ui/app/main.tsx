import { render, type VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Masthead } from '../../report/page/parts/masthead.js';
import { Editor } from './editor.js';
import { LiveRun } from './live-run.js';
import { RunList } from './run-list.js';

function App(): VNode {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    addEventListener('hashchange', () => setHash(location.hash));
    setHash(location.hash);
  }, []);
  const runId = /^#\/runs\/([\w.-]+)$/.exec(hash)?.[1];
  const isEditing = hash === '#/loopfile';
  return (
    <>
      <Masthead>
        <nav>
          <a href="#/" aria-current={!isEditing && 'page'}>
            Runs
          </a>
          <a href="#/loopfile" aria-current={isEditing && 'page'}>
            Loopfile
          </a>
        </nav>
      </Masthead>
      {runId ? <LiveRun key={runId} runId={runId} /> : !isEditing && <RunList />}
      <Editor shown={isEditing} />
    </>
  );
}

render(<App />, document.body.appendChild(document.createElement('div')));
