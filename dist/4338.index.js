export const id = 4338;
export const ids = [4338];
export const modules = {

/***/ 59605:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ jobKey)
/* harmony export */ });
const jobKey = (job) => ('node' in job ? job.node : `(${job.kind})`);


/***/ }),

/***/ 4949:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ closingText),
/* harmony export */   p: () => (/* binding */ evidenceLines)
/* harmony export */ });
/* harmony import */ var _engine_result_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61173);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98488);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23377);
/* harmony import */ var _spend_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93098);




const FAILURE_BYTES = 800;
/** How a run stands, in plain text: the verdict, its evidence, its gaps and what to do next. */
function closingText(view) {
    const estimated = view.estimatedCostUsd > 0 ? ` + ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .usd */ .dR)(view.estimatedCostUsd)} estimated` : '';
    const facts = [
        (0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(view.iterations, 'iteration'),
        `${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .usd */ .dR)(view.costUsd)}${estimated}`,
        (0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .duration */ .p0)(view.workedMs),
    ];
    return [
        `${view.name}: ${view.status}${view.rehearsal ? ' (a rehearsal with a mock agent)' : ''} · ${facts.join(' · ')}`,
        ...evidenceLines(view),
        ...spendLines(view),
        ...(view.filesChanged.length > 0 ? [`Changed: ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .shortList */ .pg)(view.filesChanged)}`] : []),
        view.reason,
        `Run ${view.runId}`,
    ].join('\n');
}
function spendLines({ turns }) {
    const shares = (0,_spend_js__WEBPACK_IMPORTED_MODULE_3__/* .spendByAgent */ .f)(turns).map(({ agent, model, costUsd, estimatedCostUsd }) => {
        const amount = `${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .usd */ .dR)(costUsd + estimatedCostUsd)}${estimatedCostUsd > 0 ? ' estimated' : ''}`;
        return `${agent}${model ? ` (${model})` : ''} ${amount}`;
    });
    return shares.length > 1 ? [`Spent: ${shares.join(', ')}`] : [];
}
function evidenceLines({ verdicts, gaps }) {
    const said = (verdict) => verdict.status === 'pass'
        ? (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(verdict.evidence)
        : (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)((0,_engine_result_js__WEBPACK_IMPORTED_MODULE_0__/* .feedbackOf */ .X)(verdict.node, verdict).text, FAILURE_BYTES, 1)
            .trimEnd()
            .replaceAll('\n', '\n        ');
    return [
        ...verdicts.map((verdict) => `  ${verdict.status.padEnd(5)} ${verdict.node}: ${said(verdict)}`),
        ...gaps.map(({ node, gap }) => `  gap   ${node}: ${(0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(gap, 400)}`),
    ];
}


/***/ }),

/***/ 88018:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ layOut)
/* harmony export */ });
/* harmony import */ var _dagrejs_dagre__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42440);

const BOX = { width: 168, height: 48 };
/** Past these a drawing tells nobody anything, and takes seconds to lay out. */
const MAX_NODES = 300;
const MAX_EDGES = 600;
/** Undefined for a graph that is too large to draw. The nodes come in dependency order. */
function layOut(nodes) {
    if (nodes.length > MAX_NODES)
        return undefined;
    const links = directLinks(nodes);
    if (links.length > MAX_EDGES)
        return undefined;
    const graph = new _dagrejs_dagre__WEBPACK_IMPORTED_MODULE_0__/* .Graph */ .TS();
    const names = nodes.map(({ id }) => nameOf(id));
    graph.setGraph({ rankdir: 'LR', nodesep: 14, ranksep: 44, edgesep: 14 });
    for (const name of names)
        graph.setNode(name, { ...BOX });
    for (const [from, to] of links)
        graph.setEdge(from, to, {});
    (0,_dagrejs_dagre__WEBPACK_IMPORTED_MODULE_0__/* .layout */ .Zp)(graph);
    const centreOf = (name) => [graph.node(name).x ?? 0, graph.node(name).y ?? 0];
    const shifted = ([x, y], dx, dy = 0) => [x + dx, y + dy];
    const half = BOX.width / 2;
    // dagre gives a point in each gap and in each column. An edge runs level through a column.
    const between = (from, to) => (graph.edge(from, to).points ?? [])
        .slice(1, -1)
        .flatMap(({ x, y }, at) => at % 2 === 1 ? [shifted([x, y], -half), shifted([x, y], half)] : []);
    const { width = 0, height = 0 } = graph.graph();
    return {
        width,
        height,
        box: BOX,
        corners: names.map((name) => shifted(centreOf(name), -half, -BOX.height / 2)),
        edges: links.map(([from, to]) => [
            shifted(centreOf(from), half),
            ...between(from, to),
            shifted(centreOf(to), -half),
        ]),
    };
}
/** dagre keeps nodes in plain objects, and `constructor` is a fair id. */
const nameOf = (id) => `node ${id}`;
/** Leaves out each edge that a longer path implies, as a critic's `of` usually is. */
function directLinks(nodes) {
    const upstream = new Map();
    return nodes.flatMap(({ id, after }) => {
        const implied = new Set(after.flatMap((earlier) => [...(upstream.get(earlier) ?? [])]));
        upstream.set(id, new Set([...implied, ...after]));
        return after
            .filter((earlier) => !implied.has(earlier))
            .map((earlier) => [nameOf(earlier), nameOf(id)]);
    });
}


/***/ }),

/***/ 90100:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ iterationDetail)
/* harmony export */ });
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60287);
/* harmony import */ var _overview_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86718);
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43569);
/* harmony import */ var _steps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47396);




/** Enough for any one diff, and far from the limit on a command's arguments. */
const MAX_PATHS = 200;
async function iterationDetail(sources, iteration) {
    const { view, trees } = sources;
    const own = [...view.turns.entries()].filter(([, turn]) => turn.iteration === iteration);
    const treeAt = (id) => view.turns[id]?.treeBefore ?? view.tree;
    const read = (0,_sources_js__WEBPACK_IMPORTED_MODULE_2__/* .textReader */ .D)(sources);
    const steps = [];
    for (const [id, turn] of own.filter(([, turn]) => (0,_steps_js__WEBPACK_IMPORTED_MODULE_3__/* .isWorthShowing */ .c)(turn))) {
        const { tree, paths } = turn.undone ?? {};
        const diff = tree && (await (0,_sources_js__WEBPACK_IMPORTED_MODULE_2__/* .diffBetween */ .A)(trees, treeAt(id + 1), tree, paths?.slice(0, MAX_PATHS)));
        steps.push({ id, ...told(turn, read), undone: paths && { paths, diff } });
    }
    const [first = 0] = own[0] ?? [];
    return { diff: await (0,_sources_js__WEBPACK_IMPORTED_MODULE_2__/* .diffBetween */ .A)(trees, treeAt(first), treeAt(first + own.length)), steps };
}
function told(turn, read) {
    const { kind, calls, result } = turn;
    const isAReply = calls.some(({ reply }) => reply === result?.output);
    return {
        account: (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .w)(accountOf(turn)),
        verdicts: kind === 'node' ? [] : turn.verdicts.map(_overview_js__WEBPACK_IMPORTED_MODULE_1__/* .shownVerdict */ .h),
        exchanges: calls.map(({ prompt, reply, ...call }) => ({
            ...call,
            prompt: read(prompt),
            reply: reply && read(reply),
        })),
        output: result?.output && !isAReply ? read(result.output) : undefined,
    };
}
function accountOf({ node, kind, status, result, verdicts, undone, calls }) {
    if (result) {
        const { evidence } = (0,_overview_js__WEBPACK_IMPORTED_MODULE_1__/* .shownVerdict */ .h)({ node, ...result });
        return result.reused ? `Reused from an earlier turn. ${evidence}` : evidence;
    }
    if (status === 'parked')
        return 'Waiting for a person.';
    if (status === 'dropped')
        return calls.at(-1)?.message ?? 'Stopped before it had a result.';
    if (status === 'running')
        return '';
    if (kind === 'merge')
        return status === 'pass' ? 'Merged.' : 'Its change conflicts with another.';
    if (kind === 'baseline')
        return 'Recorded how things stood before any agent ran.';
    if (undone && verdicts.length === 0)
        return 'Put back what a check had changed.';
    const objecting = verdicts.filter((verdict) => verdict.status !== 'pass');
    return objecting.length > 0
        ? `Vetoed by ${objecting.map((verdict) => verdict.node).join(', ')}.`
        : 'No objection.';
}


/***/ }),

/***/ 86718:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ overviewOf),
  h: () => (/* binding */ shownVerdict)
});

// EXTERNAL MODULE: ./src/engine/result.ts
var result = __webpack_require__(61173);
// EXTERNAL MODULE: ./src/text/plain.ts
var plain = __webpack_require__(60287);
// EXTERNAL MODULE: ./src/report/next-steps.ts
var next_steps = __webpack_require__(35587);
// EXTERNAL MODULE: ./src/report/product.ts
var report_product = __webpack_require__(81357);
// EXTERNAL MODULE: ./src/report/spend.ts
var spend = __webpack_require__(93098);
// EXTERNAL MODULE: ./src/report/summary.ts
var report_summary = __webpack_require__(57994);
// EXTERNAL MODULE: ./src/testers/report/report.ts
var report = __webpack_require__(15433);
;// CONCATENATED MODULE: ./src/report/data/fixed-tests.ts

/** The tests that failed in their tester's first run, the baseline if there is one, and not in its last. */
function fixedTests(turns, read) {
    const history = new Map();
    const add = (tester, { reports = [] }) => {
        history.set(tester, [...(history.get(tester) ?? []), reports]);
    };
    for (const { node, baseline, result } of turns) {
        if (result?.report)
            add(node, JSON.parse(read(result.report)));
        if (!baseline)
            continue;
        const testers = JSON.parse(read(baseline));
        for (const [tester, observed] of Object.entries(testers))
            add(tester, observed);
    }
    return [...history].flatMap(([tester, runs]) => {
        const isGreen = turns.findLast(({ node, result }) => node === tester && result)?.status === 'pass';
        return mended(runs[0] ?? [], runs.at(-1) ?? [], isGreen).map((test) => ({
            ...test,
            tester,
        }));
    });
}
function mended(first, last, isGreen) {
    const cases = last.flatMap((report) => report.cases);
    const passing = new Set(cases.flatMap(({ name, status }) => (status === 'passed' ? name : [])));
    const others = new Set(cases.flatMap(({ name, status }) => (status === 'passed' ? [] : name)));
    const passesUnnamed = isGreen && passing.size === 0 && last.some(({ totals }) => totals.passed > 0);
    const failed = new Set((0,report/* failuresIn */.xM)(first).flatMap(({ name, whole }) => (whole ? [] : name)));
    return [...failed]
        .filter((name) => !others.has(name) && (passing.has(name) || passesUnnamed))
        .map((name) => ({ name, seenPassing: passing.has(name) }));
}

// EXTERNAL MODULE: ./src/report/data/graph-layout.ts
var graph_layout = __webpack_require__(88018);
// EXTERNAL MODULE: ./src/report/data/sources.ts
var data_sources = __webpack_require__(43569);
// EXTERNAL MODULE: ./src/report/data/steps.ts
var steps = __webpack_require__(47396);
;// CONCATENATED MODULE: ./src/report/data/overview.ts










function shownVerdict(verdict) {
    const { node, status, tree, score } = verdict;
    return { node, status, tree, score, evidence: (0,plain/* plainText */.w)((0,result/* feedbackOf */.X)(node, verdict).text) };
}
async function overviewOf(sources, { audit = [], next = [] } = {}) {
    const { view, blobs, trees } = sources;
    const { startedAt, updatedAt, workedMs, gates, notices, nodes, baseTree, tree } = view;
    const summary = { ...(0,report_summary/* summaryOf */.Y)(view), journal: undefined, output: undefined };
    const product = (0,report_product/* productOf */.$)(view);
    return {
        ...summary,
        startedAt,
        updatedAt,
        workedMs,
        gates,
        notices,
        nodes,
        goal: view.loop.goal,
        rails: view.loop.rails,
        suggestedRails: (0,next_steps/* suggestedRails */.XP)(view),
        next,
        verdicts: view.verdicts.map(shownVerdict),
        product: product && (0,plain/* plainText */.w)(product),
        change: await (0,data_sources/* diffBetween */.A)(trees, baseTree, tree),
        graph: (0,graph_layout/* layOut */.v)(nodes),
        steps: (0,steps/* stepsOf */.B)(view.turns),
        spend: (0,spend/* spendByAgent */.f)(view.turns),
        fixedTests: fixedTests(view.turns, (ref) => blobs.get(ref)),
        audit,
    };
}


/***/ }),

/***/ 43569:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ diffBetween),
/* harmony export */   D: () => (/* binding */ textReader)
/* harmony export */ });
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60287);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23377);


const MAX_TEXT_BYTES = 512 * 1024;
const MAX_DIFF_BYTES = 512 * 1024;
/** For all of a run's prompts, replies and outputs, so that a browser can still open its report. */
const TEXT_BUDGET_BYTES = 100 * 1024 * 1024;
function textReader({ view, blobs }) {
    const texts = view.turns.reduce((sum, { calls }) => sum + Math.max(1, 2 * calls.length), 0);
    const maxBytes = Math.min(MAX_TEXT_BYTES, Math.floor(TEXT_BUDGET_BYTES / texts));
    return (ref) => (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)((0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .w)(blobs.get(ref)), maxBytes);
}
/** Undefined when git no longer has the trees, as in evidence that is read far from its repository. */
async function diffBetween(trees, from, to, paths) {
    // A downloaded ledger is anyone's text, and must not hand git an option.
    if (![from, to].every((tree) => /^[0-9a-f]+$/.test(tree)))
        return undefined;
    return trees.diff(from, to, { maxBytes: MAX_DIFF_BYTES, paths }).catch(() => undefined);
}


/***/ }),

/***/ 47396:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ stepsOf),
/* harmony export */   c: () => (/* binding */ isWorthShowing)
/* harmony export */ });
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60287);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23377);


const NOTICEABLE_MS = 1000;
/** The engine's own jobs are left out where they found nothing, undid nothing and took no time. */
function isWorthShowing(turn) {
    const { kind, verdicts, undone, startedMs, endedMs = Infinity } = turn;
    if (kind === 'node' || verdicts.length > 0 || undone)
        return true;
    return turn.status === 'fail' || endedMs - startedMs >= NOTICEABLE_MS;
}
function stepsOf(turns) {
    return turns.flatMap((turn, id) => {
        if (!isWorthShowing(turn))
            return [];
        const { node, kind, iteration, status, startedMs, endedMs, costUsd } = turn;
        const lane = kind === 'node' || kind === 'merge' ? node : 'guards';
        const verdict = { judged: turn.verdicts.length > 0, failure: failureOf(turn) };
        return { id, lane, iteration, status, startedMs, endedMs, costUsd, ...verdict };
    });
}
function failureOf({ node, status, verdicts, result }) {
    if (status !== 'fail' && status !== 'error')
        return undefined;
    const objection = verdicts.find((verdict) => verdict.status !== 'pass');
    const [why = ''] = ((objection ?? result)?.evidence ?? 'Its change conflicts.').split('\n');
    return (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .w)(`${objection?.node ?? node}: ${why}`));
}


/***/ }),

/***/ 86893:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ htmlDocument)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _generated_package_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55037);



const escapeHtml = (text) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
/** Without a `<`, nothing in it can end its element. */
const inertJson = (value) => JSON.stringify(value).replaceAll('<', '\\u003c');
const hashSource = (text) => `'sha256-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('base64')}'`;
/** One HTML file, whose policy lets its own script and style run and nothing else load. */
function htmlDocument({ bundle, title, fallback, data = [] }) {
    const script = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)((0,_generated_package_js__WEBPACK_IMPORTED_MODULE_2__/* .assetPath */ .Q$)(`${bundle}.js`), 'utf8');
    const style = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)((0,_generated_package_js__WEBPACK_IMPORTED_MODULE_2__/* .assetPath */ .Q$)(`${bundle}.css`), 'utf8');
    const policy = [
        "default-src 'none'",
        `script-src ${hashSource(script)}`,
        `style-src ${hashSource(style)}`,
        `connect-src ${bundle === 'ui' ? "'self'" : "'none'"}`,
        'img-src data:',
        "base-uri 'none'",
        "form-action 'none'",
    ];
    return [
        '<!doctype html>',
        '<html lang="en">',
        '<meta charset="utf-8">',
        `<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">`,
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        '<link rel="icon" href="data:,">',
        `<title>${escapeHtml(title)}</title>`,
        `<style>${style}</style>`,
        '<body>',
        `<noscript><pre>${escapeHtml(fallback)}</pre></noscript>`,
        `<script>${script}</script>`,
        ...Array.from(data, ([id, value]) => `<script type="application/json" id="${escapeHtml(id)}">${inertJson(value)}</script>`),
        '</body>',
        '</html>\n',
    ].join('\n');
}


/***/ }),

/***/ 41534:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ reportHtml)
/* harmony export */ });
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60287);
/* harmony import */ var _closing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4949);
/* harmony import */ var _data_iteration_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90100);
/* harmony import */ var _data_overview_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86718);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86893);





/** A whole run as one page that needs no server and no network. */
async function reportHtml(sources, additions) {
    const { view } = sources;
    const data = new Map([['data-overview', await (0,_data_overview_js__WEBPACK_IMPORTED_MODULE_3__/* .overviewOf */ .b)(sources, additions)]]);
    // The last comes first, since it is the one that starts open.
    for (const iteration of new Set(view.turns.map((turn) => turn.iteration).reverse()))
        data.set(`data-iteration-${iteration}`, await (0,_data_iteration_js__WEBPACK_IMPORTED_MODULE_2__/* .iterationDetail */ .B)(sources, iteration));
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .htmlDocument */ .r)({
        bundle: 'report',
        title: `${view.name}: ${view.status}`,
        fallback: (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .w)((0,_closing_js__WEBPACK_IMPORTED_MODULE_1__/* .closingText */ .$)(view)),
        data,
    });
}


/***/ }),

/***/ 52100:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ MARKS)
/* harmony export */ });
/** Always shown beside the word, never in place of it. */
const MARKS = {
    verified: '✅',
    pass: '✅',
    halted: '❌',
    fail: '❌',
    error: '⚠️',
    parked: '✋',
    paused: '⏸️',
    dropped: '⏸️',
    running: '⏳',
    waiting: '⚪',
};


/***/ }),

/***/ 81100:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R_: () => (/* binding */ heading),
  qN: () => (/* binding */ markdownReport),
  RG: () => (/* binding */ noteList)
});

// EXTERNAL MODULE: ./src/text/markdown.ts
var markdown = __webpack_require__(86590);
// EXTERNAL MODULE: ./src/text/sections.ts
var text_sections = __webpack_require__(23667);
// EXTERNAL MODULE: ./src/report/markdown/marks.ts
var marks = __webpack_require__(52100);
;// CONCATENATED MODULE: ./src/report/markdown/graph.ts

/** GitHub refuses to draw more edges than this. */
const MAX_EDGES = 500;
/** Mermaid reads `#number;` as a character, so no name can end its label or add a statement. */
const label = (text) => text.replace(/[^\p{L}\p{N} -]/gu, (character) => `#${character.codePointAt(0) ?? 0};`);
function mermaidGraph(nodes) {
    const names = new Map(nodes.map(({ id }, index) => [id, `n${index}`]));
    const name = (id) => names.get(id) ?? '';
    const edges = nodes.flatMap(({ id, after }) => after.map((from) => `  ${name(from)} --> ${name(id)}`));
    if (edges.length > MAX_EDGES)
        return `The graph has ${edges.length} edges, too many to draw.`;
    const boxes = nodes.map(({ id, role, status }) => `  ${name(id)}["${marks/* MARKS */.j[status]} ${label(id)}<br>${role}, ${status}"]`);
    return ['```mermaid', 'flowchart LR', ...boxes, ...edges, '```'].join('\n');
}

// EXTERNAL MODULE: ./src/report/markdown/sections.ts + 1 modules
var markdown_sections = __webpack_require__(44894);
;// CONCATENATED MODULE: ./src/report/markdown/report.ts





const DEFAULT_MAX_BYTES = 1_000_000;
const heading = (name, status, words = status) => `### ${marks/* MARKS */.j[status]} ${(0,markdown/* inline */.mG)(name, 150)}: ${words}`;
const noteList = (notes) => (0,markdown/* bullets */.e5)([...new Set(notes)].map((note) => (0,markdown/* inline */.mG)(note, 700)), 12).replace(/^(?=.)/gm, '> ');
/** A run in GitHub-flavoured Markdown: what happened and what it cost, then the details, folded. */
function markdownReport(view, options = {}) {
    const { maxBytes = DEFAULT_MAX_BYTES, diff, notes = [], findingId } = options;
    const opening = options.opening ?? (0,markdown/* paragraphs */.qN)(heading(view.name, view.status), (0,markdown/* inline */.mG)(view.reason, 1000));
    const gateShowsDiff = view.gates.some(({ shown }) => shown.some(({ kind }) => kind === 'diff'));
    const sections = [
        { name: 'the verdict', markdown: (0,markdown/* paragraphs */.qN)(opening, markdown_sections/* facts */.Ix(view)) },
        { name: 'the notes', markdown: noteList([...notes, ...view.notices]) },
        { name: 'what is to be approved', markdown: markdown_sections/* gates */.VF(view, maxBytes * 0.55) },
        { name: 'the checks', markdown: markdown_sections/* verdicts */.rY(view) },
        { name: 'the gaps', markdown: markdown_sections/* gaps */.sh(view) },
        { name: 'the findings', markdown: markdown_sections/* findings */.Pg(markdown_sections/* findingsOf */.WX(view), findingId) },
        fold('Iterations', (0,markdown/* paragraphs */.qN)(markdown_sections/* iterations */.rX(view), markdown_sections/* spend */.Rf(view))),
        fold('Evidence', markdown_sections/* evidence */.MX(view, maxBytes * 0.25)),
        fold('Diff', diff && !gateShowsDiff ? (0,markdown/* codeBlock */.DV)(diff, Math.floor(maxBytes * 0.4), 'diff') : ''),
        fold('Graph', mermaidGraph(view.nodes)),
    ];
    return (0,text_sections/* fitSections */.W)(sections, maxBytes);
}
function fold(title, body) {
    return { name: `the ${title.toLowerCase()}`, markdown: body && (0,markdown/* folded */.TM)(title, body) };
}


/***/ }),

/***/ 44894:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  MX: () => (/* binding */ evidence),
  Ix: () => (/* binding */ facts),
  Pg: () => (/* binding */ findings),
  WX: () => (/* binding */ findingsOf),
  sh: () => (/* binding */ gaps),
  VF: () => (/* binding */ gates),
  rX: () => (/* binding */ iterations),
  Rf: () => (/* binding */ sections_spend),
  rY: () => (/* binding */ verdicts)
});

// EXTERNAL MODULE: ./src/engine/call.ts
var call = __webpack_require__(43568);
// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
// EXTERNAL MODULE: ./src/text/markdown.ts
var markdown = __webpack_require__(86590);
// EXTERNAL MODULE: ./src/report/spend.ts
var spend = __webpack_require__(93098);
;// CONCATENATED MODULE: ./src/report/markdown/blocks.ts

const OVERHEAD_BYTES = 300;
const LEAST_BYTES = 200;
/** Titled blocks within about `maxBytes`. Short texts stay whole, and long ones share what is left. */
function titledBlocks(blocks, maxBytes) {
    const shown = blocks.slice(0, Math.floor(maxBytes / (OVERHEAD_BYTES + LEAST_BYTES)));
    const sizes = shown.map(({ text }) => Buffer.byteLength(text));
    const cap = fairCap(sizes, maxBytes - shown.length * OVERHEAD_BYTES);
    return (0,markdown/* paragraphs */.qN)(...shown.map(({ title, text, kind }) => (0,markdown/* paragraphs */.qN)((0,markdown/* code */.aY)(title), (0,markdown/* codeBlock */.DV)(text, cap, kind))), shown.length < blocks.length && `_${blocks.length - shown.length} more are left out._`);
}
/** The largest cap under which the sizes fit in `room`. */
function fairCap(sizes, room) {
    let left = room;
    for (const [index, size] of sizes.toSorted((a, b) => a - b).entries()) {
        const share = Math.floor(left / (sizes.length - index));
        if (size > share)
            return share;
        left -= size;
    }
    return room;
}

// EXTERNAL MODULE: ./src/report/markdown/marks.ts
var marks = __webpack_require__(52100);
;// CONCATENATED MODULE: ./src/report/markdown/sections.ts






const MAX_ROWS = 30;
function facts(view) {
    const estimated = view.estimatedCostUsd > 0 ? ` (${(0,format/* usd */.dR)(view.estimatedCostUsd)} estimated)` : '';
    return [
        `**${(0,format/* usd */.dR)((0,call/* dollarsOf */.B)(view))}**${estimated} of ${(0,format/* usd */.dR)(view.loop.rails.maxCostUsd)}`,
        (0,format/* plural */.LS)(view.iterations, 'iteration'),
        (0,format/* duration */.p0)(view.workedMs),
        `${(0,format/* plural */.LS)(view.filesChanged.length, 'file')} changed`,
        `${view.status === 'verified' ? 'sealed tree' : 'tree'} ${(0,markdown/* code */.aY)((0,format/* shortHash */.BC)(view.tree))}`,
    ].join(' · ');
}
function gates(view, maxBytes) {
    const requests = view.gates.map(({ node, question, shown }) => (0,markdown/* paragraphs */.qN)(`#### ${(0,markdown/* code */.aY)(node)} asks: ${(0,markdown/* inline */.mG)(question)}`, titledBlocks(shown, maxBytes / view.gates.length)));
    return (0,markdown/* paragraphs */.qN)(...requests);
}
/** Those that did not pass come first, so that a cap never hides one behind a pass. */
function verdicts({ verdicts: all, tree }) {
    const rows = all
        .toSorted((a, b) => Number(a.status === 'pass') - Number(b.status === 'pass'))
        .map(({ node, status, evidence, tree: judged }) => [
        (0,markdown/* code */.aY)(node),
        `${marks/* MARKS */.j[status]}&nbsp;${status}${judged === tree ? '' : ', on an earlier tree'}`,
        (0,markdown/* inline */.mG)(evidence, 160),
    ]);
    return cappedTable(['Check', 'Verdict', 'Evidence'], rows);
}
function gaps(view) {
    const items = view.gaps.map(({ node, gap }) => `${(0,markdown/* code */.aY)(node)}: ${(0,markdown/* inline */.mG)(gap)}`);
    return items.length === 0 ? '' : (0,markdown/* paragraphs */.qN)('**Gaps**', (0,markdown/* bullets */.e5)(items));
}
const findingsOf = (view) => view.verdicts.flatMap(({ node, findings: found }) => found.map((finding) => ({ ...finding, node })));
function findings(all, idOf) {
    const items = all.map((finding) => {
        const { severity, path, line, title, message } = finding;
        const place = path && (0,markdown/* code */.aY)(line === undefined ? path : `${path}:${line}`);
        const id = idOf?.(finding);
        const text = (0,markdown/* inline */.mG)(title ? `${title}: ${message}` : message);
        return [`**${severity}**`, place, text, id && `(id ${(0,markdown/* code */.aY)(id)})`].filter(Boolean).join(' ');
    });
    return items.length === 0 ? '' : (0,markdown/* paragraphs */.qN)('**Findings**', (0,markdown/* bullets */.e5)([...new Set(items)]));
}
/** The latest ones, when there are many. */
function iterations({ turns }) {
    const numbers = [...new Set(turns.map(({ iteration }) => iteration))];
    const rows = numbers.slice(-MAX_ROWS).map((number) => {
        const own = turns.filter(({ iteration }) => iteration === number);
        const steps = own.flatMap(stepsOf);
        return [
            number === 0 ? 'precheck' : String(number),
            steps.slice(0, 12).join(' → ') + (steps.length > 12 ? ` → ${steps.length - 12} more` : ''),
            (0,format/* usd */.dR)(own.reduce((sum, { costUsd }) => sum + costUsd, 0)),
        ];
    });
    const earlier = numbers.length - rows.length;
    return (0,markdown/* paragraphs */.qN)(earlier > 0 && `_${(0,format/* plural */.LS)(earlier, 'earlier iteration')} left out._`, cappedTable(['Iteration', 'Steps', 'Cost'], rows));
}
/** A node's turn, or the guards that objected to one. */
function stepsOf({ kind, node, status, verdicts: said }) {
    const steps = kind === 'node' ? [{ node, status }] : said.filter((it) => it.status !== 'pass');
    return steps.map((step) => `${(0,markdown/* code */.aY)(step.node)} ${step.status}`);
}
function sections_spend({ turns }) {
    const rows = (0,spend/* spendByAgent */.f)(turns).map(({ agent, model, costUsd, estimatedCostUsd, tokens }) => [
        (0,markdown/* code */.aY)(model === undefined ? agent : `${agent} (${model})`),
        (0,format/* usd */.dR)(costUsd),
        (0,format/* usd */.dR)(estimatedCostUsd),
        tokens.toLocaleString('en'),
    ]);
    return cappedTable(['Agent', 'Reported', 'Estimated', 'Tokens'], rows);
}
function evidence(view, maxBytes) {
    const blocks = view.verdicts.map((it) => ({
        title: `${it.node}: ${it.status}`,
        text: it.evidence,
    }));
    return titledBlocks(view.output ? [...blocks, { title: 'output', text: view.output }] : blocks, maxBytes);
}
function cappedTable(header, rows) {
    if (rows.length === 0)
        return '';
    const more = rows.length > MAX_ROWS && `_${rows.length - MAX_ROWS} more are left out._`;
    return (0,markdown/* paragraphs */.qN)((0,markdown/* table */.tp)(header, rows.slice(0, MAX_ROWS)), more);
}


/***/ }),

/***/ 35587:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XP: () => (/* binding */ suggestedRails),
/* harmony export */   Zn: () => (/* binding */ nextSteps)
/* harmony export */ });
/* unused harmony exports RAISABLE, RAISABLE_RAILS, canResume, awaitsAnswer */
/* harmony import */ var _engine_call_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43568);

/** The rails that a resume can raise, each with its flag and the cause of the halt at it. */
const RAISABLE = {
    maxIterations: { flag: '--max-iterations', cause: 'max-iterations', label: 'Iterations' },
    maxCostUsd: { flag: '--max-cost-usd', cause: 'max-cost', label: 'Budget in dollars' },
    maxWallMinutes: { flag: '--max-wall-minutes', cause: 'max-wall-time', label: 'Working minutes' },
    maxTokens: { flag: '--max-tokens', cause: 'max-tokens', label: 'Tokens' },
    replanLimit: { flag: '--replan-limit', cause: 'stalled', label: 'Re-plans' },
};
const RAISABLE_RAILS = Object.keys(RAISABLE);
/** After these, a resume would only halt again. */
const NEEDS_A_NEW_RUN = ['guard', 'rejected', 'plan-rejected', 'policy', 'checks-failed'];
/** Half as much again of the rail that halted the run, and of any other that is used up too. */
function suggestedRails(view) {
    const { rails } = view.loop;
    const used = {
        maxIterations: view.iterations,
        maxCostUsd: (0,_engine_call_js__WEBPACK_IMPORTED_MODULE_0__/* .dollarsOf */ .B)(view),
        maxWallMinutes: view.workedMs / 60_000,
        maxTokens: view.tokens,
        replanLimit: 0,
    };
    const halting = RAISABLE_RAILS.find((rail) => RAISABLE[rail].cause === view.cause);
    const isSpent = (rail) => used[rail] > 0 && used[rail] >= (rails[rail] ?? Infinity);
    const raised = (rail) => {
        const perUnit = rail === 'maxCostUsd' ? 100 : 1;
        return Math.ceil(Math.max(rails[rail] ?? 0, used[rail]) * 1.5 * perUnit) / perUnit || 1;
    };
    const wanting = RAISABLE_RAILS.filter((rail) => halting && (rail === halting || isSpent(rail)));
    return Object.fromEntries(wanting.map((rail) => [rail, raised(rail)]));
}
const canResume = ({ status, cause }) => status !== 'verified' && status !== 'running' && !NEEDS_A_NEW_RUN.includes(cause);
const awaitsAnswer = ({ status, gates }) => gates.length > 0 && (status === 'parked' || status === 'running');
/** The commands that move a run on. A verified run needs none. */
function nextSteps(view) {
    const resume = `loopseal resume ${view.runId}`;
    if (awaitsAnswer(view)) {
        return [
            { purpose: 'Approve', command: `${resume} --approve` },
            { purpose: 'Send it back', command: `${resume} --reject "what should change"` },
        ];
    }
    if (!canResume(view))
        return [];
    const raised = suggestedRails(view);
    const flags = RAISABLE_RAILS.flatMap((rail) => raised[rail] === undefined ? [] : `${RAISABLE[rail].flag} ${raised[rail]}`);
    return [{ purpose: 'Go on', command: [resume, ...flags].join(' ') }];
}


/***/ }),

/***/ 81357:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ productOf)
/* harmony export */ });
/** The loop's final text where that is what it was run for, as with a review or a report. */
function productOf({ nodes, output, status, baseTree, tree }) {
    const roles = new Set(nodes.map(({ role }) => role));
    const wordsAreTheWork = !roles.has('executor') ||
        roles.has('synthesizer') ||
        (status === 'verified' && tree === baseTree);
    const hasEnded = status === 'verified' || status === 'halted';
    return wordsAreTheWork && hasEnded && output ? output : undefined;
}


/***/ }),

/***/ 93098:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ rounded),
/* harmony export */   f: () => (/* binding */ spendByAgent)
/* harmony export */ });
/** Without the noise that sums of floats pick up. */
const rounded = (usd) => Number(usd.toFixed(9));
/** In the order in which they first spent. */
function spendByAgent(turns) {
    const totals = new Map();
    for (const { agent, model, ...spend } of turns.flatMap((turn) => turn.spend)) {
        const key = JSON.stringify([agent, model]);
        const before = totals.get(key);
        totals.set(key, {
            agent,
            model,
            costUsd: rounded((before?.costUsd ?? 0) + spend.costUsd),
            estimatedCostUsd: rounded((before?.estimatedCostUsd ?? 0) + spend.estimatedCostUsd),
            tokens: (before?.tokens ?? 0) + spend.inputTokens + spend.outputTokens,
        });
    }
    return [...totals.values()];
}


/***/ }),

/***/ 57994:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ summaryOf)
/* harmony export */ });
/* harmony import */ var _spend_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93098);

function summaryOf(view) {
    return {
        runId: view.runId,
        name: view.name,
        status: view.status,
        cause: view.cause,
        reason: view.reason,
        rehearsal: view.rehearsal,
        iterations: view.iterations,
        replans: view.replans,
        costUsd: view.costUsd,
        estimatedCostUsd: view.estimatedCostUsd,
        tokens: view.tokens,
        spend: (0,_spend_js__WEBPACK_IMPORTED_MODULE_0__/* .spendByAgent */ .f)(view.turns),
        baseTree: view.baseTree,
        tree: view.tree,
        filesChanged: view.filesChanged,
        verdicts: view.verdicts.map(({ node, status, evidence, tree, score, findings }) => ({
            node,
            status,
            evidence,
            tree,
            score,
            findings,
        })),
        gaps: view.gaps,
        gates: view.gates.map(({ node, question }) => ({ node, question })),
        output: view.output,
        journal: view.journal,
    };
}


/***/ }),

/***/ 95136:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OR: () => (/* binding */ blobsOf),
/* harmony export */   Xj: () => (/* binding */ auditRun),
/* harmony export */   bV: () => (/* binding */ auditLedger)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _ledger_chain_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60820);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82420);




const auditLedger = (file, key) => auditChain(file, (0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .readLedger */ .SC)(file, key));
/** Checks a run's chain, the outputs that it names, and the ledger that its loop commits. */
function auditRun(folder, key) {
    const chain = (0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .readLedger */ .SC)(folder.ledgerFile, key);
    const audit = auditChain(folder.ledgerFile, chain);
    if (audit.problem)
        return audit;
    const line = chain.records.findIndex((event) => blobsOf(event).some((ref) => folder.blobs.find(ref) === undefined)) + 1;
    if (line > 0)
        return {
            ...audit,
            problem: {
                kind: 'blob',
                line,
                message: `an output that line ${line} names is missing or altered`,
            },
        };
    const [start] = chain.records;
    const committed = start?.type === 'run-started' && start.loop.ledger !== undefined
        ? auditLedger((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(start.cwd, start.loop.ledger))
        : undefined;
    return committed?.problem ? committed : audit;
}
function auditChain(file, { head, broken }) {
    const audit = { file, entries: head.count, head: head.hash };
    if (broken)
        return { ...audit, problem: { ...broken, message: (0,_ledger_chain_js__WEBPACK_IMPORTED_MODULE_2__/* .describeBreak */ .Li)(broken) } };
    if (head.count === 0 || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .headFile */ .HH)(file)))
        return audit;
    return {
        ...audit,
        problem: {
            kind: 'no-head',
            line: head.count + 1,
            message: `${(0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .headFile */ .HH)(file)} is missing, so entries after line ${head.count} may have been lost`,
        },
    };
}
function blobsOf(event) {
    return namedBlobs(event).filter((ref) => ref !== undefined);
}
function namedBlobs(event) {
    switch (event.type) {
        case 'call-started':
            return [event.prompt];
        case 'call-finished':
            return [event.reply?.blob];
        case 'node-finished':
            return [event.result.output, event.result.notes, event.result.report];
        case 'baseline-taken':
        case 'inspected':
            return [event.baseline];
        default:
            return [];
    }
}


/***/ }),

/***/ 23667:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ fitSections)
/* harmony export */ });
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98488);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86590);


const NOTE_BYTES = 400;
/** Joins the sections that fit in `maxBytes`, earlier ones first, and names those that did not. */
function fitSections(sections, maxBytes) {
    const kept = [];
    const dropped = [];
    let room = maxBytes - NOTE_BYTES;
    for (const { name, markdown } of sections.filter((section) => section.markdown !== '')) {
        const size = Buffer.byteLength(`${markdown}\n\n`);
        if (size > room) {
            dropped.push(name);
        }
        else {
            kept.push(markdown);
            room -= size;
        }
    }
    const note = dropped.length > 0 && `_Left out to fit the size limit: ${(0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .shortList */ .pg)(dropped)}._`;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraphs */ .qN)(...kept, note);
}


/***/ })

};
