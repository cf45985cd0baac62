export const id = 6532;
export const ids = [6532];
export const modules = {

/***/ 41251:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ MAX_SUMMARY_BYTES)
/* harmony export */ });
/** GitHub drops a summary of more than 1 MiB. */
const MAX_SUMMARY_BYTES = 1_000_000;


/***/ }),

/***/ 66532:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33838);
/* harmony import */ var _github_checks_annotations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55007);
/* harmony import */ var _github_session_evidence_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26975);
/* harmony import */ var _github_session_identity_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82972);
/* harmony import */ var _report_markdown_report_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81100);
/* harmony import */ var _scan_change_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(80689);
/* harmony import */ var _scan_render_json_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(96762);
/* harmony import */ var _scan_render_sarif_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(35955);
/* harmony import */ var _scan_render_text_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(24791);
/* harmony import */ var _scan_scan_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(89840);
/* harmony import */ var _testers_scan_tester_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(84947);
/* harmony import */ var _text_markdown_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(86590);
/* harmony import */ var _workspace_temporary_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(50426);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(41251);
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(4679);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(58592);


















const SHOWN = 100;
/** Scans a pull request's change, and on other events every file. It needs no loopfile. */
const command = async (step) => {
    const { context, cwd } = step;
    const { base } = await (0,_load_js__WEBPACK_IMPORTED_MODULE_15__/* .trustedCheckout */ ._)(step);
    const { result, tree } = await (0,_workspace_temporary_js__WEBPACK_IMPORTED_MODULE_14__/* .withWorkspace */ .A)({ cwd, env: context.env }, async (workspace) => {
        const [from, to] = [await (0,_scan_change_js__WEBPACK_IMPORTED_MODULE_7__/* .startOfChange */ .q)(workspace, base), await workspace.snapshot()];
        return { tree: to, result: await (0,_scan_scan_js__WEBPACK_IMPORTED_MODULE_11__.scan)({ workspace, from, to, all: base === undefined }) };
    });
    const evidence = new _github_session_evidence_js__WEBPACK_IMPORTED_MODULE_4__/* .Evidence */ .o((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(context.tempDir, (0,_github_session_identity_js__WEBPACK_IMPORTED_MODULE_5__/* .storageName */ .Jc)('scan', cwd)));
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_2__/* .saveState */ .LZ)('job', evidence.dir);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(evidence.dir, { recursive: true });
    evidence.add('scan.sarif', JSON.stringify((0,_scan_render_sarif_js__WEBPACK_IMPORTED_MODULE_9__/* .scanSarif */ .p)(result)));
    const text = (0,_scan_render_text_js__WEBPACK_IMPORTED_MODULE_10__/* .scanText */ .Ff)(result, SHOWN);
    _log_js__WEBPACK_IMPORTED_MODULE_16__/* .log */ .R.say(text);
    (0,_log_js__WEBPACK_IMPORTED_MODULE_16__/* .annotate */ .f)((0,_github_checks_annotations_js__WEBPACK_IMPORTED_MODULE_3__/* .annotationsOf */ .I)((0,_testers_scan_tester_js__WEBPACK_IMPORTED_MODULE_12__/* .judgeScan */ .B)(result).findings.map((finding) => ({ ...finding, node: 'scan' })))
        .shown);
    const passed = result.status === 'pass';
    return {
        ending: {
            status: passed ? 'done' : 'halted',
            cause: `scan-${result.status}`,
            reason: (0,_scan_render_text_js__WEBPACK_IMPORTED_MODULE_10__/* .headline */ .Pl)(result),
        },
        summary: (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_13__/* .paragraphs */ .qN)((0,_report_markdown_report_js__WEBPACK_IMPORTED_MODULE_6__/* .heading */ .R_)('scan', passed ? 'verified' : 'halted', result.status), (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_13__/* .codeBlock */ .DV)(text, _command_js__WEBPACK_IMPORTED_MODULE_17__/* .MAX_SUMMARY_BYTES */ .Q / 2)),
        outputs: { tree, evidence: evidence.dir, result: JSON.stringify((0,_scan_render_json_js__WEBPACK_IMPORTED_MODULE_8__.scanJson)(result, SHOWN)) },
    };
};
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = (command);


/***/ }),

/***/ 55037:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bw: () => (/* binding */ REPOSITORY),
/* harmony export */   Q$: () => (/* binding */ assetPath),
/* harmony export */   Rw: () => (/* binding */ BUNDLE_DIR),
/* harmony export */   xv: () => (/* binding */ VERSION)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_1__);


const VERSION = "0.1.0";
const REPOSITORY = undefined;
/** dist/ once bundled, since every chunk lies beside index.js. */
const BUNDLE_DIR = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_1__.fileURLToPath)(import.meta.url));
/** A file that a script in scripts/generate/ put in src/generated/assets/. */
const assetPath = (name) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(BUNDLE_DIR, 'assets', name);


/***/ }),

/***/ 26975:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ Evidence)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82420);
/* harmony import */ var _run_store_folder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30444);
/* harmony import */ var _store_transfer_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27678);
/* harmony import */ var _store_transfer_request_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46938);






/** What a run leaves for people and for the job that publishes it. It reads as a run's folder too. */
class Evidence {
    dir;
    run;
    patchFile;
    resultFile;
    constructor(dir) {
        this.dir = dir;
        this.run = new _run_store_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .RunFolder */ .E8(dir);
        this.patchFile = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'changes.patch');
        this.resultFile = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'result.json');
    }
    /** From the commit that was checked out to the run's last tree. Empty if they are the same. */
    get patch() {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(this.patchFile) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(this.patchFile) : Buffer.alloc(0);
    }
    collect(from, { patch, checkpoint }) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(this.dir, { recursive: true, force: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(this.dir, { recursive: true });
        const pathsOf = ({ ledgerFile, blobs, logFile }) => [
            ledgerFile,
            (0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .headFile */ .HH)(ledgerFile),
            blobs.dir,
            logFile,
        ];
        const targets = pathsOf(this.run);
        for (const [index, source] of pathsOf(from).entries()) {
            if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(source))
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync)(source, targets[index] ?? '', { recursive: true });
        }
        if (patch.length > 0)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(this.patchFile, patch);
        if (checkpoint)
            this.add(_store_transfer_request_js__WEBPACK_IMPORTED_MODULE_5__/* .CHECKPOINT_FILE */ .S5, checkpoint);
    }
    add(name, content) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.dir, name), content);
    }
    /** Says why, if the upload failed. */
    async upload(context, name) {
        const result = await (0,_store_transfer_js__WEBPACK_IMPORTED_MODULE_4__/* .transfer */ .k)(context, this.dir, { kind: 'upload-artifact', name });
        return result.done ? undefined : (result.problem ?? 'it was refused');
    }
}


/***/ }),

/***/ 82972:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jc: () => (/* binding */ storageName),
/* harmony export */   Pb: () => (/* binding */ sealScopeOf),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   tF: () => (/* binding */ slugOf),
/* harmony export */   v6: () => (/* binding */ loopDigest)
/* harmony export */ });
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20011);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60287);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23377);



/** Names a loop's check and comment: its name, and whatever else tells it from its namesakes. */
function labelOf(name, folder = '', instance = '') {
    const qualifiers = [folder.replace(/\/$/, ''), ...valuesIn(instance)].filter(Boolean);
    const label = (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .w)(qualifiers.length === 0 ? name : `${name} (${qualifiers.join(', ')})`);
    return label.length <= 100
        ? (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(label)
        : `${(0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(label, 90)} ${(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .fingerprint */ .R)(label).slice(0, 8)}`;
}
/** The values of a matrix as `toJSON` wrote it, or else the text itself. */
function valuesIn(instance) {
    const leaves = (value) => typeof value === 'object'
        ? Object.values(value ?? {}).flatMap(leaves)
        : [value.toString()];
    try {
        return leaves(JSON.parse(instance));
    }
    catch {
        return [instance];
    }
}
/** Safe in a branch, a cache key, an artifact's name and a path. */
const slugOf = (text) => text
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join('-')
    .slice(0, 60) ?? (0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .fingerprint */ .R)(text).slice(0, 8);
/** The name of a run's checkpoints and artifact. It changes with anything in `scope`. */
const storageName = (label, ...scope) => `loopseal-${slugOf(label)}-${(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .fingerprint */ .R)(label, scope)}`;
/** What a loop asks for. Its rails only say when to give up, and the job sets those anew each time. */
const loopDigest = (loop) => (0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .fingerprint */ .R)({ ...loop, rails: undefined });
/** What a commit's seal vouches for. One matrix leg or folder says nothing about another. */
const sealScopeOf = (label, loop) => (0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .fingerprint */ .R)(label, loopDigest(loop));


/***/ }),

/***/ 27678:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ transfer)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _generated_package_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55037);
/* harmony import */ var _process_run_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25820);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23377);
/* harmony import */ var _transfer_request_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46938);






const TIMEOUT_MS = 3 * 60_000;
/** The cache client never throws: it logs why it failed, and these are its words. */
const LOGGED_FAILURE = /Failed to (?:save|restore): (.+)|(Cache \w+ skipped: .+)/;
/**
 * Moves `folder` to or from the cache or an artifact. The toolkit reads its paths from the process
 * and cannot be stopped, so it runs in a child whose whole workspace is that folder.
 */
async function transfer({ env, tempDir }, folder, request, signal) {
    if (!env.ACTIONS_RUNTIME_TOKEN)
        return { done: false, problem: 'this runner offers no such service' };
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
    const scratch = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(tempDir, 'loopseal-transfer-'));
    const { stdout, stderr, ending } = await (0,_process_run_process_js__WEBPACK_IMPORTED_MODULE_3__/* .runProcess */ .R3)({
        command: process.execPath,
        args: [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(_generated_package_js__WEBPACK_IMPORTED_MODULE_2__/* .BUNDLE_DIR */ .Rw, 'index.js')],
        cwd: folder,
        env: { ...env, [_transfer_request_js__WEBPACK_IMPORTED_MODULE_5__/* .TRANSFER_VARIABLE */ .nm]: 'true', GITHUB_WORKSPACE: folder, RUNNER_TEMP: scratch },
        stdin: JSON.stringify(request),
        timeoutMs: TIMEOUT_MS,
        signal,
    }).finally(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(scratch, { recursive: true, force: true }));
    const line = stdout.split('\n').findLast((text) => text.startsWith(_transfer_request_js__WEBPACK_IMPORTED_MODULE_5__/* .RESULT_PREFIX */ .Dd));
    if (!line)
        return { done: false, problem: (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(`the transfer ended (${ending.kind}) ${stderr}`) };
    const result = JSON.parse(line.slice(_transfer_request_js__WEBPACK_IMPORTED_MODULE_5__/* .RESULT_PREFIX */ .Dd.length));
    if (result.done)
        return result;
    const [, failed, skipped] = LOGGED_FAILURE.exec(stdout) ?? [];
    // After an outage the client blames another job. Its retries tell the real cause.
    const [, retried] = /failed with error: (.+?)\. Retrying/.exec(stdout) ?? [];
    const problem = result.problem ?? retried ?? failed?.replace(/^.*More details: /, '') ?? skipped;
    return { done: false, problem: problem && (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(problem).replace(/\.$/, '') };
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

/***/ 30444:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E8: () => (/* binding */ RunFolder),
  Pk: () => (/* binding */ isRunId),
  F$: () => (/* binding */ newRunId),
  AM: () => (/* binding */ runsDir)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/errors/refusal.ts
var refusal = __webpack_require__(15299);
// EXTERNAL MODULE: ./src/text/digest.ts
var digest = __webpack_require__(20011);
;// CONCATENATED MODULE: ./src/ledger/blobs.ts




class Blobs {
    dir;
    constructor(dir) {
        this.dir = dir;
    }
    put(text) {
        const ref = (0,digest/* sha256 */.s)(text);
        const file = (0,external_node_path_.join)(this.dir, ref);
        if ((0,external_node_fs_.existsSync)(file))
            return ref;
        (0,external_node_fs_.mkdirSync)(this.dir, { recursive: true });
        (0,external_node_fs_.writeFileSync)(`${file}.new`, text, { flush: true });
        (0,external_node_fs_.renameSync)(`${file}.new`, file);
        return ref;
    }
    get(ref) {
        const text = this.find(ref);
        if (text !== undefined)
            return text;
        throw new refusal/* Refusal */.P('ledger-damaged', `The stored output ${(0,external_node_path_.join)(this.dir, ref)} is missing or altered. Restore it from a copy, or start a new run.`);
    }
    /** Undefined when the blob is missing or no longer matches its name. */
    find(ref) {
        const file = (0,external_node_path_.join)(this.dir, ref);
        const text = /^[0-9a-f]{64}$/.test(ref) && (0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.readFileSync)(file, 'utf8') : undefined;
        return text !== undefined && (0,digest/* sha256 */.s)(text) === ref ? text : undefined;
    }
}

;// CONCATENATED MODULE: ./src/run/store/folder.ts





/** All that is kept of one run. The ledger, the blobs and the git objects are enough to resume it. */
class RunFolder {
    dir;
    runId;
    ledgerFile;
    blobs;
    gitDir;
    logFile;
    lockDir;
    checkoutsDir;
    deathMark;
    /** Shared by the runs of a working directory, so that each ends what a killed one left running. */
    processRegistry;
    constructor(dir) {
        this.dir = dir;
        this.runId = (0,external_node_path_.basename)(dir);
        this.ledgerFile = (0,external_node_path_.join)(dir, 'ledger.jsonl');
        this.blobs = new Blobs((0,external_node_path_.join)(dir, 'blobs'));
        this.gitDir = (0,external_node_path_.join)(dir, 'git');
        this.logFile = (0,external_node_path_.join)(dir, 'run.log');
        this.lockDir = (0,external_node_path_.join)(dir, 'lock');
        this.checkoutsDir = (0,external_node_path_.join)(dir, 'checkouts');
        this.deathMark = (0,external_node_path_.join)(dir, 'died');
        this.processRegistry = (0,external_node_path_.join)((0,external_node_path_.dirname)(dir), '.processes');
    }
    static of(stateDir, cwd, runId) {
        if (!isRunId(runId)) {
            throw new refusal/* Refusal */.P('bad-run-id', `"${runId}" cannot be a run id. Use up to 100 letters, digits, dots, dashes and underscores, starting with a letter or digit.`);
        }
        return new RunFolder((0,external_node_path_.join)(runsDir(stateDir, cwd), runId));
    }
    get stateDir() {
        return (0,external_node_path_.join)(this.dir, '../../..');
    }
    scratchDir(node) {
        return (0,external_node_path_.join)(this.dir, 'scratch', (0,digest/* fingerprint */.R)(node));
    }
    checkoutDir(node) {
        return (0,external_node_path_.join)(this.checkoutsDir, (0,digest/* fingerprint */.R)(node));
    }
}
const isRunId = (name) => /^[a-z\d][\w.-]{0,99}$/i.test(name);
/** Where the runs of one working directory are kept. */
function runsDir(stateDir, cwd) {
    const real = (0,external_node_fs_.realpathSync)(cwd);
    return (0,external_node_path_.join)(stateDir, 'runs', `${(0,external_node_path_.basename)(real).replace(/\W+/g, '-').slice(0, 40)}-${(0,digest/* fingerprint */.R)(real).slice(0, 10)}`);
}
/** Sorts by time, and is short enough to type. */
function newRunId() {
    const time = new Date()
        .toISOString()
        .replace(/[-:]|\..*/g, '')
        .replace('T', '-');
    return `${time}-${crypto.randomUUID().slice(0, 4)}`;
}


/***/ }),

/***/ 84947:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ judgeScan),
/* harmony export */   runScanTester: () => (/* binding */ runScanTester)
/* harmony export */ });
/* harmony import */ var _scan_check_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10684);
/* harmony import */ var _scan_render_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24791);
/* harmony import */ var _scan_scan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89840);



const MAX_FED_BACK = 30;
const MAX_GAPS = 10;
const MAX_FINDINGS = 200;
/** Scans the change from one tree to another, by the settings and the baseline of the first. */
async function runScanTester({ scan: named, ...trees }) {
    const checks = named === 'auto' ? undefined : _scan_check_names_js__WEBPACK_IMPORTED_MODULE_2__/* .CHECK_NAMES */ .c.filter((name) => named.includes(name));
    return judgeScan(await (0,_scan_scan_js__WEBPACK_IMPORTED_MODULE_1__.scan)({ ...trees, checks }));
}
function judgeScan(result) {
    const failing = result.findings.filter(({ advisory }) => !advisory);
    const advisory = result.findings.filter((finding) => finding.advisory);
    const evidence = [
        (0,_scan_render_text_js__WEBPACK_IMPORTED_MODULE_0__/* .headline */ .Pl)(result),
        ...(0,_scan_render_text_js__WEBPACK_IMPORTED_MODULE_0__/* .findingLines */ .hq)(failing, MAX_FED_BACK),
        ...(0,_scan_render_text_js__WEBPACK_IMPORTED_MODULE_0__/* .incompleteLines */ .mK)(result, MAX_FED_BACK),
    ];
    return {
        // An incomplete scan is fed back like a failure, since an agent can mend or remove the file.
        status: result.status === 'pass' ? 'pass' : 'fail',
        evidence: evidence.join('\n'),
        gaps: [...(0,_scan_render_text_js__WEBPACK_IMPORTED_MODULE_0__/* .findingLines */ .hq)(advisory, MAX_GAPS), ...(0,_scan_render_text_js__WEBPACK_IMPORTED_MODULE_0__/* .notCoveredLines */ .vk)(result)],
        findings: result.findings.slice(0, MAX_FINDINGS).map(toFinding),
    };
}
function toFinding({ advisory, message, path, line, check }) {
    return { severity: advisory ? 'low' : 'high', message, path, line, title: check };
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
