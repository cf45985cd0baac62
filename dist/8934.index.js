export const id = 8934;
export const ids = [8934];
export const modules = {

/***/ 40246:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ endings)
/* harmony export */ });
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98488);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23377);


const halted = (cause, reason) => ({ status: 'halted', cause, reason });
const paused = (cause, reason) => ({ status: 'paused', cause, reason });
const gist = (text) => (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text, 200).replace(/[.:]$/, '');
const gists = (failures) => (0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .shortList */ .pg)(failures.map(({ from, text }) => `${from}: ${gist(text.split('\n', 1).join())}`), 3);
const endings = {
    verified: (tree) => ({
        status: 'verified',
        cause: 'checks-passed',
        reason: `The checks passed on tree ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .shortHash */ .BC)(tree)}. Review the change and keep it.`,
    }),
    parked: (gates) => ({
        status: 'parked',
        cause: 'gate',
        reason: `Waiting for a person at ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .shortList */ .pg)(gates)}. Resume with --approve, or with --reject and your feedback.`,
    }),
    maxIterations: ({ maxIterations }, failures) => halted('max-iterations', `Still failing after ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(maxIterations, 'iteration')}: ${gists(failures)}. Resume with a higher --max-iterations to go on.`),
    maxCost: ({ maxCostUsd }, spentUsd, node) => halted('max-cost', `${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .usd */ .dR)(spentUsd)} of the ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .usd */ .dR)(maxCostUsd)} budget is spent, and the rest does not cover ${node}. Resume with a higher --max-cost-usd to go on.`),
    maxTokens: ({ maxTokens = 0 }, tokens) => halted('max-tokens', `${tokens} tokens are used, of ${maxTokens}. Resume with a higher --max-tokens to go on.`),
    maxWall: ({ maxWallMinutes = 0 }) => halted('max-wall-time', `The working time of ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(maxWallMinutes, 'minute')} is used up. Resume with a higher --max-wall-minutes to go on.`),
    stalled: (times, failures) => halted('stalled', `The same failure came ${times} times in a row (${gists(failures)}). Sharpen the goal, or resume with a higher --replan-limit to try another approach.`),
    blocked: (node, why) => halted('blocked', `${node} is blocked: ${gist(why)}. Remove the obstacle, then resume.`),
    guard: (node, failures) => halted('guard', `${node} broke a guard twice in a row (${gists(failures)}). If the goal needs that change, allow it in the loopfile and start a new run.`),
    changedOutside: (failures) => halted('guard', `Files changed outside the run, and a guard objects (${gists(failures)}). They were left as they are: undo the change and resume, or start a new run.`),
    treeMoved: (paths) => halted('tree-changed', `Files changed after the checks had seen them: ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .shortList */ .pg)(paths)}. Resume to check them as they are now.`),
    rejected: (gate, by) => halted('rejected', `${by} rejected the work at ${gate}. Change the goal or the files, and start a new run.`),
    planRejected: (failures) => halted('plan-rejected', `No acceptable plan came out of the planning rounds (${gists(failures)}). Clarify the goal or give the planner more rounds, and start a new run.`),
    policyOutOfReach: () => halted('policy', 'The final checks could not meet the verdict policy even if all passed. Add a check, or lower the policy.'),
    checksFailed: (failures) => halted('checks-failed', `Did not pass (${gists(failures)}). Fix that, then run again.`),
    maxWaves: (waves) => paused('max-waves', `Paused after ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(waves, 'wave')}. Resume to go on.`),
    interrupted: (cause) => paused(cause, `The run was stopped (${cause}). Its work and spend are kept: resume to go on.`),
    limited: (agent, message, quota) => paused(quota ? 'quota' : 'rate-limit', `The provider is limiting ${agent}: ${gist(message)}. Resume later, or give the agent a fallback.`),
    credentialsExpired: (agent, message) => paused('credentials', `The credentials of ${agent} stopped working: ${gist(message)}. Renew them, then resume.`),
    error: (cause, reason) => ({ status: 'error', cause, reason }),
};


/***/ }),

/***/ 48222:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jj: () => (/* binding */ provenanceOf),
/* harmony export */   Ru: () => (/* binding */ sealOf),
/* harmony export */   df: () => (/* binding */ commitMessage)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60287);


function commitMessage(text, { runId, tree, ledgerHead, seal }) {
    const trailers = [
        `Loopseal-Run: ${runId}`,
        `Loopseal-Tree: ${tree}`,
        `Loopseal-Ledger: ${ledgerHead}`,
        ...(seal ? [`Loopseal-Seal: ${seal}`] : []),
    ];
    return `${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .w)(text).trim()}\n\n${trailers.join('\n')}\n`;
}
/** Undefined for a person's commit, and for one of loopseal's that a person has amended. */
function provenanceOf({ message, tree }) {
    const trailer = (name) => [...message.matchAll(new RegExp(`^Loopseal-${name}: (\\S+)$`, 'gm'))].at(-1)?.[1];
    const [runId, ledgerHead] = [trailer('Run'), trailer('Ledger')];
    if (!runId || !ledgerHead || trailer('Tree') !== tree)
        return undefined;
    return { runId, tree, ledgerHead, seal: trailer('Seal') };
}
/** Proof, for holders of the key, that the loop that `scope` names verified `tree` on top of `parent`. */
function sealOf(key, scope, parent, tree) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHmac)('sha256', key).update(`seal ${scope} ${parent} ${tree}`).digest('hex');
}


/***/ }),

/***/ 58696:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ BoundedOutput)
/* harmony export */ });
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23377);

/** Keeps the beginning and the end of a stream of any length, in fixed memory. */
class BoundedOutput {
    head;
    ring;
    headLength = 0;
    ringWritten = 0;
    constructor(maxBytes) {
        this.head = Buffer.allocUnsafe(maxBytes >> 2);
        this.ring = Buffer.allocUnsafe(maxBytes - this.head.length);
    }
    push(chunk) {
        let offset = chunk.copy(this.head, this.headLength);
        this.headLength += offset;
        while (offset < chunk.length) {
            const copied = chunk.copy(this.ring, this.ringWritten % this.ring.length, offset);
            this.ringWritten += copied;
            offset += copied;
        }
    }
    get omittedBytes() {
        return Math.max(0, this.ringWritten - this.ring.length);
    }
    toString() {
        const head = this.head.subarray(0, this.headLength);
        if (this.omittedBytes === 0) {
            return Buffer.concat([head, this.ring.subarray(0, this.ringWritten)]).toString();
        }
        const oldest = this.ringWritten % this.ring.length;
        const tail = Buffer.concat([this.ring.subarray(oldest), this.ring.subarray(0, oldest)]);
        // The cuts fall between words, because half of a secret could not be recognised and redacted.
        const before = head.toString().replace(/(?<=\s)\S{0,512}$/, '');
        const after = tail.toString().replace(/^\S{0,512}(?=\s)/, '');
        return before + (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .omission */ .qy)(this.omittedBytes) + after;
    }
}


/***/ }),

/***/ 26353:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wj: () => (/* binding */ endRegisteredGroups),
/* harmony export */   fM: () => (/* binding */ registerGroup),
/* harmony export */   i8: () => (/* binding */ signalGroup)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72203);



function signalGroup(leader, signal) {
    try {
        process.kill(-leader, signal);
    }
    catch {
        // The group has ended already.
    }
}
/** Notes a process group on disk, so that it can be ended even if this process is killed. */
function registerGroup(registry, leader) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(registry, `${leader}-${(0,_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .startMark */ .O)(leader) ?? ''}`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(registry, { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, '');
    return () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file, { force: true });
}
/** Ends the groups that a killed process left running. */
function endRegisteredGroups(registry) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(registry, { recursive: true });
    for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(registry)) {
        const [pid, mark] = name.split('-');
        const leader = Number(pid);
        // A group outlives its leader, and its id is not reused while it has members.
        const current = (0,_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .startMark */ .O)(leader);
        if (leader > 1 && (current === undefined || current === mark))
            signalGroup(leader, 'SIGKILL');
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(registry, name), { force: true });
    }
}


/***/ }),

/***/ 72203:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ startMark)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);


/**
 * When a live process started, in a form that only serves for comparing: a pid alone may have been
 * reused. Undefined once the process has ended, even if nobody has reaped it.
 */
function startMark(pid) {
    const [state, mark] = process.platform === 'linux' ? fromProc(pid) : fromPs(pid);
    return state && !state.startsWith('Z') ? mark : undefined;
}
function fromProc(pid) {
    try {
        const stat = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(`/proc/${pid}/stat`, 'utf8');
        // The command's name may hold spaces, so fields are counted from the bracket that closes it.
        const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
        return [fields[0], fields[19]];
    }
    catch {
        return [];
    }
}
function fromPs(pid) {
    const { stdout } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('/bin/ps', ['-o', 'state=,lstart=', '-p', String(pid)], {
        encoding: 'utf8',
        env: { LC_ALL: 'C', TZ: 'UTC' },
    });
    const [state, ...started] = stdout.trim().split(/\W+/);
    return [state, started.join('')];
}


/***/ }),

/***/ 18626:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ LineSplitter)
/* harmony export */ });
const NEWLINE = 0x0a;
/** Turns chunks into lines. A line longer than `maxBytes` arrives in pieces, so memory is bounded. */
class LineSplitter {
    onLine;
    maxBytes;
    pending = [];
    pendingBytes = 0;
    constructor(onLine, maxBytes) {
        this.onLine = onLine;
        this.maxBytes = maxBytes;
    }
    push(chunk) {
        const end = chunk.lastIndexOf(NEWLINE);
        if (end >= 0) {
            this.pending.push(chunk.subarray(0, end));
            this.emit();
        }
        this.pending.push(chunk.subarray(end + 1));
        this.pendingBytes += chunk.length - end - 1;
        if (this.pendingBytes >= this.maxBytes)
            this.emit();
    }
    end() {
        if (this.pendingBytes > 0)
            this.emit();
    }
    emit() {
        const text = Buffer.concat(this.pending).toString();
        this.pending = [];
        this.pendingBytes = 0;
        for (const line of text.split('\n'))
            this.onLine(line.endsWith('\r') ? line.slice(0, -1) : line);
    }
}


/***/ }),

/***/ 25820:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R3: () => (/* binding */ runProcess),
/* harmony export */   _o: () => (/* binding */ MAX_TIMER_MS),
/* harmony export */   wp: () => (/* binding */ inShell)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_system_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78710);
/* harmony import */ var _bounded_output_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58696);
/* harmony import */ var _groups_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26353);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18626);






const KEEP_BYTES = 1024 * 1024;
/** Between SIGTERM and SIGKILL. The Actions runner allows a cancelled step 7.5 seconds in all. */
const GRACE_MS = 2000;
/** How long to wait for a pipe that is held by a process outside the group. */
const DRAIN_MS = 1000;
/** Node fires a longer timer at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;
/** Runs a command in its own process group, which never outlives the call. */
async function runProcess(request) {
    const keepBytes = request.keepBytes ?? KEEP_BYTES;
    const kept = { stdout: new _bounded_output_js__WEBPACK_IMPORTED_MODULE_3__/* .BoundedOutput */ .l(keepBytes), stderr: new _bounded_output_js__WEBPACK_IMPORTED_MODULE_3__/* .BoundedOutput */ .l(keepBytes) };
    const output = new _bounded_output_js__WEBPACK_IMPORTED_MODULE_3__/* .BoundedOutput */ .l(keepBytes);
    const splitters = [];
    const ending = await supervise(request, (child) => {
        for (const stream of ['stdout', 'stderr']) {
            const { onLine } = request;
            const lines = onLine && new _lines_js__WEBPACK_IMPORTED_MODULE_5__/* .LineSplitter */ .g((line) => onLine(line, stream), keepBytes);
            if (lines)
                splitters.push(lines);
            child[stream].on('data', (chunk) => {
                kept[stream].push(chunk);
                output.push(chunk);
                lines?.push(chunk);
            });
        }
        // A child is free to exit without reading its input.
        child.stdin.on('error', () => undefined).end(request.stdin);
    });
    for (const lines of splitters)
        lines.end();
    return {
        ending,
        stdout: kept.stdout.toString(),
        stderr: kept.stderr.toString(),
        output: output.toString(),
        omittedBytes: output.omittedBytes,
    };
}
/** The `command` and `args` that run a line of shell. */
function inShell(script) {
    return { command: '/bin/sh', args: ['-c', script] };
}
async function supervise(request, attach) {
    const { command, args, cwd, env, signal, registry } = request;
    if (signal?.aborted)
        return { kind: 'aborted' };
    let child;
    try {
        child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(command, args, { cwd, env, detached: true });
        if (child.pid === undefined)
            await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'spawn');
    }
    catch (error) {
        return { kind: 'not-started', code: (0,_errors_system_js__WEBPACK_IMPORTED_MODULE_2__/* .errorCode */ .CA)(error), message: (0,_errors_system_js__WEBPACK_IMPORTED_MODULE_2__/* .errorMessage */ .gJ)(error) };
    }
    const leader = Number(child.pid);
    const timers = [];
    let forced;
    const stop = (ending) => {
        forced ??= ending;
        (0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .signalGroup */ .i8)(leader, 'SIGTERM');
        timers.push(setTimeout(() => (0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .signalGroup */ .i8)(leader, 'SIGKILL'), GRACE_MS));
    };
    const abort = () => stop({ kind: 'aborted' });
    const closed = (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'close');
    let unregister;
    try {
        if (registry)
            unregister = (0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .registerGroup */ .fM)(registry, leader);
        attach(child);
        signal?.addEventListener('abort', abort);
        const timeoutMs = Math.min(request.timeoutMs, MAX_TIMER_MS);
        timers.push(setTimeout(() => stop({ kind: 'timed-out' }), timeoutMs));
        const [code, killedBy] = (await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'exit'));
        return (forced ?? (code === null ? { kind: 'killed', signal: killedBy } : { kind: 'exited', code }));
    }
    finally {
        timers.forEach(clearTimeout);
        signal?.removeEventListener('abort', abort);
        (0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .signalGroup */ .i8)(leader, 'SIGKILL');
        const drain = setTimeout(() => {
            child.stdout.destroy();
            child.stderr.destroy();
        }, DRAIN_MS);
        await closed;
        clearTimeout(drain);
        unregister?.();
    }
}


/***/ }),

/***/ 76420:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tu: () => (/* binding */ itemOf),
/* harmony export */   _5: () => (/* binding */ MAX_ITEMS),
/* harmony export */   sM: () => (/* binding */ BRANCH_PREFIX),
/* harmony export */   yC: () => (/* binding */ branchFor),
/* harmony export */   yR: () => (/* binding */ slug)
/* harmony export */ });
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20011);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23377);


const MAX_ITEMS = 10_000;
const BRANCH_PREFIX = 'loopseal/';
function itemOf(id, loop, title = loop.goal) {
    return { id, title: (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(title, 100), loop, digest: (0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .fingerprint */ .R)(loop) };
}
const branchFor = (id) => BRANCH_PREFIX + id;
/** The first words of a text, in a form that any branch, folder or run id may have. */
function slug(text) {
    return text
        .slice(0, 30)
        .toLowerCase()
        .normalize('NFD')
        .replace(/\p{M}/gu, '')
        .replace(/[^a-z\d]+/g, '-')
        .replace(/^-|-$/g, '');
}


/***/ }),

/***/ 75455:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R9: () => (/* binding */ hasUncommittedWork),
/* harmony export */   TL: () => (/* binding */ isMerged),
/* harmony export */   bH: () => (/* binding */ checkBranchesFree),
/* harmony export */   ce: () => (/* binding */ itemBranches),
/* harmony export */   jb: () => (/* binding */ startingPoint),
/* harmony export */   lY: () => (/* binding */ createBranch)
/* harmony export */ });
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15299);
/* harmony import */ var _run_store_pack_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15726);
/* harmony import */ var _workspace_repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34969);
/* harmony import */ var _item_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76420);




/** For a machine on which git knows nobody. */
const FALLBACK_AUTHOR = ['-c', 'user.name=loopseal', '-c', 'user.email=loopseal@localhost'];
/** The repository, and the commit that new runs start from. */
async function startingPoint(cwd, env) {
    const repository = await (0,_workspace_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .findRepository */ .W1)(cwd, env);
    const base = await repository?.git.text(['rev-parse', '--verify', '-q', 'HEAD'], { allow: [1] });
    if (repository && base)
        return { repository, base };
    throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('no-commit', `A queue starts each item from a commit and ends it on a branch, and ${cwd} ${repository ? 'has no commit yet' : 'is not in a git repository'}. Commit the project first.`);
}
/** The commit on each item's branch, by the item's id. */
async function itemBranches({ git }) {
    const prefix = `refs/heads/${_item_js__WEBPACK_IMPORTED_MODULE_3__/* .BRANCH_PREFIX */ .sM}`;
    const listing = await git.text(['for-each-ref', '--format=%(refname) %(objectname)', prefix]);
    const lines = listing.split('\n').filter(Boolean);
    return new Map(lines.map((line) => line.slice(prefix.length).split(' ')));
}
/** A branch is a file to git, so `loopseal` or `loopseal/a/b` leaves no room for `loopseal/a`. */
async function checkBranchesFree({ git }, ids) {
    const pattern = `refs/heads/${_item_js__WEBPACK_IMPORTED_MODULE_3__/* .BRANCH_PREFIX */ .sM.slice(0, -1)}`;
    const listing = await git.text(['for-each-ref', '--format=%(refname:lstrip=2)', pattern]);
    for (const taken of listing.split('\n').filter(Boolean)) {
        const [, folder] = taken.split('/');
        const id = folder === undefined ? ids[0] : ids.find((wanted) => wanted === folder);
        if (id !== undefined)
            throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('branch-in-the-way', `Git cannot make the branch ${(0,_item_js__WEBPACK_IMPORTED_MODULE_3__/* .branchFor */ .yC)(id)} while there is one named ${taken}. Rename that with \`git branch -m\`.`);
    }
}
/** False too for a commit that git has since collected. */
async function isMerged({ git }, commit, into) {
    const args = ['merge-base', '--is-ancestor', commit, into];
    return (await git.run(args, { allow: [1, 128] })).code === 0;
}
async function hasUncommittedWork({ git }) {
    return (await git.text(['--no-optional-locks', 'status', '--porcelain'])) !== '';
}
/** Makes a branch with one commit, of exactly the sealed tree. One that exists is never moved. */
async function createBranch({ git }, { folder, view }, { branch, base, message }) {
    const pack = await (0,_run_store_pack_js__WEBPACK_IMPORTED_MODULE_1__/* .storedTrees */ .d)(folder, git.env).pack([view.tree], `${base}^{tree}`);
    await git.run(['unpack-objects', '-q'], { input: pack });
    const commit = ['commit-tree', '-p', base, view.tree];
    const sha = (await git.text(commit, { input: message, allow: [128] })) ||
        (await git.text([...FALLBACK_AUTHOR, ...commit], { input: message }));
    await git.run(['update-ref', `refs/heads/${branch}`, sha, '']);
    return sha;
}


/***/ }),

/***/ 21536:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ finishItem),
/* harmony export */   Y: () => (/* binding */ finishQueuedRun)
/* harmony export */ });
/* harmony import */ var _errors_system_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78710);
/* harmony import */ var _item_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76420);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64580);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87982);
/* harmony import */ var _branches_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75455);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85271);






/** Records how an item's run ended, and puts verified work on its branch. */
async function finishItem(folder, record, outcome, repository) {
    let result = (0,_result_js__WEBPACK_IMPORTED_MODULE_5__/* .resultOfRun */ .c6)(record.result, outcome.view, record.result.base ?? '');
    if (result.status === 'verified')
        result = await deliver({ ...record, result }, outcome, repository);
    folder.write({ ...record, result });
    if (result.status === 'verified')
        folder.removeCheckouts();
    return result;
}
/** For a run that was resumed outside its queue. It does nothing with a run that is not an item's. */
async function finishQueuedRun(outcome, env) {
    const place = (0,_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .placeOf */ .$t)(outcome.folder.stateDir, outcome.view.cwd);
    const [queue, record] = [place?.queue.read(), place?.item.read()];
    if (!place || !queue || record?.result.runId !== outcome.view.runId)
        return undefined;
    const { repository } = await (0,_branches_js__WEBPACK_IMPORTED_MODULE_3__/* .startingPoint */ .jb)(queue.cwd, env);
    return finishItem(place.item, record, outcome, repository);
}
async function deliver({ result, issue }, outcome, repository) {
    if (outcome.view.rehearsal)
        return result;
    const { id, title, base = '' } = result;
    const branch = (0,_item_js__WEBPACK_IMPORTED_MODULE_1__/* .branchFor */ .yC)(id);
    try {
        const message = (0,_message_js__WEBPACK_IMPORTED_MODULE_2__/* .messageFor */ .X)({ title, issue }, outcome);
        const commit = await (0,_branches_js__WEBPACK_IMPORTED_MODULE_3__/* .createBranch */ .lY)(repository, outcome, { branch, base, message });
        return { ...result, branch, commit, reason: `The checks passed. The work is on ${branch}.` };
    }
    catch (error) {
        return (0,_result_js__WEBPACK_IMPORTED_MODULE_5__/* .undelivered */ .oQ)(result, (0,_errors_system_js__WEBPACK_IMPORTED_MODULE_0__/* .asRefusal */ .Zd)(error).message);
    }
}


/***/ }),

/***/ 85271:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   cZ: () => (/* binding */ QueueFolder),
/* harmony export */   ng: () => (/* binding */ runOf),
/* harmony export */   ye: () => (/* binding */ queuesDir)
/* harmony export */ });
/* unused harmony export ItemFolder */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82420);
/* harmony import */ var _run_store_find_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22752);
/* harmony import */ var _run_store_folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30444);





const queuesDir = (stateDir) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(stateDir, 'queues');
/** The queue state of one working directory. Queue files there share it, as they share branches. */
class QueueFolder {
    dir;
    lockDir;
    recordFile;
    constructor(dir) {
        this.dir = dir;
        this.lockDir = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'lock');
        this.recordFile = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'queue.json');
    }
    static of(stateDir, cwd) {
        return new QueueFolder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(queuesDir(stateDir), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)((0,_run_store_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .runsDir */ .AM)(stateDir, cwd))));
    }
    static all(stateDir) {
        return (0,_run_store_find_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersIn */ .XL)(queuesDir(stateDir)).map((dir) => new QueueFolder(dir));
    }
    item(id) {
        return new ItemFolder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.dir, 'items', id));
    }
    items() {
        return (0,_run_store_find_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersIn */ .XL)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.dir, 'items')).map((dir) => new ItemFolder(dir));
    }
    read() {
        return readJson(this.recordFile);
    }
    write(record) {
        writeJson(this.recordFile, record);
    }
}
/** An item's record, and beside it a checkout that is named for its run. */
class ItemFolder {
    dir;
    recordFile;
    constructor(dir) {
        this.dir = dir;
        this.recordFile = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'item.json');
    }
    read() {
        return readJson(this.recordFile);
    }
    write(record) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(this.dir, { recursive: true });
        writeJson(this.recordFile, record);
    }
    checkoutFor(runId) {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.dir, runId);
    }
    checkouts() {
        return (0,_run_store_find_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersIn */ .XL)(this.dir);
    }
    /** Nothing is lost: a run's snapshots are in its own folder. */
    removeCheckouts() {
        for (const dir of this.checkouts())
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(dir, { recursive: true, force: true });
    }
}
/** The item's run, if it began and is still kept. */
function runOf(record) {
    const folder = record?.runDir === undefined ? undefined : new _run_store_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .RunFolder */ .E8(record.runDir);
    return folder && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .headFile */ .HH)(folder.ledgerFile)) ? folder : undefined;
}
/** The queue and item that a run belongs to, going by where it works. */
function placeOf(stateDir, cwd) {
    const root = queuesDir((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(stateDir));
    const [name, , id] = cwd.startsWith(`${root}/`) ? cwd.slice(root.length + 1).split('/') : [];
    if (!name || !id)
        return undefined;
    const queue = new QueueFolder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, name));
    return { queue, item: queue.item(id) };
}
function readJson(file) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8')) : undefined;
}
function writeJson(file, data) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(`${file}.new`, JSON.stringify(data));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(`${file}.new`, file);
}


/***/ }),

/***/ 64580:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ messageFor)
/* harmony export */ });
/* harmony import */ var _github_delivery_trailers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48222);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82420);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23377);



/** The message of a verified item's commit. */
function messageFor({ title, issue }, { folder, view }, ledgerKey) {
    // An issue's title is a stranger's text, and GitHub obeys "fixes #1" in a commit.
    const text = issue === undefined ? (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(title, 72) : `Resolve issue ${issue}\n\nCloses #${issue}`;
    const ledgerHead = (0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .readWholeLedger */ .Ny)(folder.ledgerFile, ledgerKey).head.hash;
    return (0,_github_delivery_trailers_js__WEBPACK_IMPORTED_MODULE_0__/* .commitMessage */ .df)(text, { runId: view.runId, tree: view.tree, ledgerHead });
}


/***/ }),

/***/ 87982:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bg: () => (/* binding */ resultOf),
/* harmony export */   J4: () => (/* binding */ ITEM_STATUSES),
/* harmony export */   Jf: () => (/* binding */ totalSpent),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   c6: () => (/* binding */ resultOfRun),
/* harmony export */   oQ: () => (/* binding */ undelivered),
/* harmony export */   x7: () => (/* binding */ countByStatus)
/* harmony export */ });
/* harmony import */ var _report_spend_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93098);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98488);


const ITEM_STATUSES = [
    'verified',
    'parked',
    'halted',
    'paused',
    'error',
    'deferred',
];
/** A branch or a pull request would keep the real run from ever being made. */
const REHEARSED = 'This was a rehearsal with a mock agent, so nothing is delivered.';
/** The result of an item that has no run to show. */
function resultOf({ id, title }, standing) {
    const nothing = { costUsd: 0, estimatedCostUsd: 0, spentUsd: 0, ran: false, branch: null };
    return { id, title, ...standing, ...nothing };
}
function resultOfRun(item, view, base) {
    const { status, cause, reason, runId, costUsd, estimatedCostUsd, filesChanged, gaps } = view;
    const isRehearsed = view.rehearsal && status === 'verified';
    return {
        ...resultOf(item, {
            status: status === 'running' ? 'deferred' : status,
            cause,
            reason: isRehearsed ? REHEARSED : reason,
        }),
        costUsd,
        estimatedCostUsd,
        runId,
        base,
        filesChanged,
        gaps,
        gates: view.gates.map(({ id, node, question }) => ({ id, node, question })),
    };
}
/** Verified work that has not reached its branch. It is resumed like any error, at no new cost. */
function undelivered(result, problem) {
    const reason = `It is verified and kept, but not delivered. ${problem}`;
    return { ...result, status: 'error', cause: 'not-delivered', reason };
}
const totalSpent = (results) => (0,_report_spend_js__WEBPACK_IMPORTED_MODULE_0__/* .rounded */ .W)(results.reduce((sum, { spentUsd }) => sum + spentUsd, 0));
function countByStatus(results) {
    return Object.fromEntries(ITEM_STATUSES.map((status) => [status, results.filter((it) => it.status === status).length]));
}
/** `5 items: 3 verified, 2 halted · $4.20 of $20.00` */
function headline(results, budgetUsd) {
    if (results.length === 0)
        return 'The queue is empty.';
    const counts = Object.entries(countByStatus(results))
        .filter(([, count]) => count > 0)
        .map(([status, count]) => (status === 'error' ? (0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(count, status) : `${count} ${status}`));
    const budget = budgetUsd === undefined ? 'spent' : `of ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .usd */ .dR)(budgetUsd)}`;
    return `${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(results.length, 'item')}: ${counts.join(', ')} · ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .usd */ .dR)(totalSpent(results))} ${budget}`;
}


/***/ }),

/***/ 76074:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ resumeRun)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/engine/fold/fold.ts + 5 modules
var fold = __webpack_require__(33150);
// EXTERNAL MODULE: ./src/errors/refusal.ts
var refusal = __webpack_require__(15299);
// EXTERNAL MODULE: ./src/ledger/ledger.ts
var ledger_ledger = __webpack_require__(82420);
// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/agents/index.ts
var agents = __webpack_require__(36758);
// EXTERNAL MODULE: ./src/engine/access.ts
var access = __webpack_require__(10258);
// EXTERNAL MODULE: ./src/engine/call.ts
var call = __webpack_require__(43568);
// EXTERNAL MODULE: ./src/engine/schedule.ts
var schedule = __webpack_require__(91533);
// EXTERNAL MODULE: ./src/engine/state.ts
var engine_state = __webpack_require__(61599);
// EXTERNAL MODULE: ./src/process/death-mark.ts
var death_mark = __webpack_require__(11817);
;// CONCATENATED MODULE: ./src/run/after-kill.ts








/** A call that was in flight is charged what it had reported, and at least its reservation. */
async function chargeLostCalls(run) {
    for (const [node, { grant, callUsd }] of run.state.running) {
        if (!grant || callUsd === undefined)
            continue;
        const reported = await (0,agents/* spendOfLostCall */.uO)((0,schedule/* agentOf */.jk)(run.state.loop, grant.agent), run.folder.scratchDir(node));
        const reservationUsd = grant.reservationUsd - reported.reduce((sum, spend) => sum + (0,call/* dollarsOf */.B)(spend), callUsd);
        const spend = reservationUsd > 0 ? [...reported, (0,call/* reservationSpend */.P)({ ...grant, reservationUsd })] : reported;
        run.record({ type: 'call-finished', node, ending: 'lost', spend });
    }
}
/**
 * Puts back what testers and reviewers had written when the run was killed. A file that changed any
 * later may be a person's, and stays. Returns the tree that the files then are.
 */
async function sweepLitter({ state, workspace, folder, }) {
    const found = await workspace.snapshot();
    const diedAt = (0,death_mark/* timeOfDeath */.d)(folder.deathMark);
    const wasWriting = [...state.running.values()].some(({ job }) => job.kind === 'node' && (0,engine_state/* placeIn */.VV)(state, job.node).writes && (0,access/* accessOf */.YK)(state, job) !== 'none');
    if (diedAt === undefined || wasWriting || state.files === 'behind')
        return { tree: found };
    const changes = await workspace.changes(state.tree, found);
    const litter = changes.filter(({ path }) => changedAt((0,external_node_path_.join)(workspace.root, path)) < diedAt);
    if (litter.length === 0)
        return { tree: found };
    const tree = await workspace.revert(found, litter);
    await workspace.checkout(tree);
    return { tree, undone: { tree: found, paths: litter.map(({ path }) => path) } };
}
/** A file that is gone last changed no later than its folder did. */
function changedAt(path) {
    try {
        return (0,external_node_fs_.lstatSync)(path).ctimeMs;
    }
    catch {
        return changedAt((0,external_node_path_.dirname)(path));
    }
}

// EXTERNAL MODULE: ./src/run/finish.ts + 86 modules
var finish = __webpack_require__(89451);
// EXTERNAL MODULE: ./src/run/guarding/strays.ts + 1 modules
var strays = __webpack_require__(80824);
;// CONCATENATED MODULE: ./src/run/guarding/recover.ts


/** Runs before a resume looks at the files, to deal with what a killed guard left behind. */
async function beforeResume(run) {
    const { workspace, state } = run;
    if (!(await workspace.has(state.start.baseTree))) {
        throw new refusal/* Refusal */.P('repository-missing', `The run's starting files are no longer in the repository at ${workspace.root}. Put its .git folder back, from a new clone if need be, then resume.`);
    }
    (0,strays/* recoverStrays */.bx)(run);
    // Ignored files that changed while the run stood still are a person's, unless a writer's turn is still in question.
    const isInQuestion = state.running.size + state.interrupted.size + state.vetoes.size > 0 ||
        state.uninspected !== undefined;
    if (!isInQuestion || !(0,strays/* readOutside */.ED)(run))
        await (0,strays/* trustIgnoredFiles */.ec)(run);
}

// EXTERNAL MODULE: ./src/run/hold.ts
var hold = __webpack_require__(93904);
// EXTERNAL MODULE: ./src/run/preflight.ts
var preflight = __webpack_require__(72738);
// EXTERNAL MODULE: ./src/run/run.ts + 1 modules
var run = __webpack_require__(1573);
// EXTERNAL MODULE: ./src/run/store/locks.ts
var locks = __webpack_require__(90231);
// EXTERNAL MODULE: ./src/run/store/read.ts + 3 modules
var read = __webpack_require__(70582);
;// CONCATENATED MODULE: ./src/run/resume.ts













/** Goes on from a run's ledger. What stops it from going on is thrown, and changes nothing. */
async function resumeRun(request, host) {
    const { folder } = request;
    const release = (0,locks/* lockRun */.x)(folder);
    try {
        const state = (0,fold/* fold */.A)((0,read/* readEvents */.wj)(folder, host.ledgerKey));
        const cwd = request.cwd ?? state.start.cwd;
        if (!(0,external_node_fs_.existsSync)(cwd))
            throw new refusal/* Refusal */.P('workspace-missing', `The run ${folder.runId} worked in ${cwd}, which is gone. Put it back, or start a new run.`);
        const holding = { folder, loop: state.loop, cwd, env: host.env, omit: request.omit };
        return await (0,hold/* holdWorkspace */.V)(holding, (workspace) => {
            const ledger = new ledger_ledger/* Ledger */.Oc(folder.ledgerFile, host.ledgerKey);
            return goOn(new run/* Run */.K(state, folder, workspace, host, ledger), request);
        });
    }
    finally {
        release();
    }
}
async function goOn(run, { restoredPack, rails = {} }) {
    const { state, workspace, host } = run;
    if (state.ending?.status === 'verified' && !restoredPack)
        return stillVerified(run);
    await (0,preflight/* checkAgents */.vB)(state.loop, workspace.cwd, host.env);
    if (restoredPack)
        await restoreFiles(workspace, state, restoredPack);
    await beforeResume(run);
    const files = await sweepLitter(run);
    await chargeLostCalls(run);
    run.record({ type: 'run-resumed', ...files, restored: restoredPack !== undefined, rails });
    return (0,finish/* runToEnd */.c)(run);
}
async function stillVerified(run) {
    if (!(await run.isLittered()))
        return { folder: run.folder, view: run.view() };
    throw new refusal/* Refusal */.P('already-verified', `The run ${run.folder.runId} was verified on tree ${(0,format/* shortHash */.BC)(run.state.tree)}, and the files have changed since. Test them with \`loopseal check\`, or start a new run.`);
}
async function restoreFiles(workspace, { start, tree }, pack) {
    if ((await workspace.snapshot()) !== start.baseTree) {
        throw new refusal/* Refusal */.P('foreign-checkpoint', `The checkpoint began on tree ${(0,format/* shortHash */.BC)(start.baseTree)}, and this checkout has another. Start a new run.`);
    }
    await workspace.unpack(pack);
    await workspace.checkout(tree);
}


/***/ }),

/***/ 22752:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lc: () => (/* binding */ findRun),
/* harmony export */   XL: () => (/* binding */ foldersIn),
/* harmony export */   v: () => (/* binding */ listRuns)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15299);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98488);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30444);





/** The runs of one working directory, or else of all, with the most recently active first. */
function listRuns(stateDir, cwd) {
    const groups = cwd === undefined ? foldersIn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(stateDir, 'runs')) : [(0,_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .runsDir */ .AM)(stateDir, cwd)];
    return groups
        .flatMap(foldersIn)
        .map((dir) => new _folder_js__WEBPACK_IMPORTED_MODULE_3__/* .RunFolder */ .E8(dir))
        .filter(({ runId }) => (0,_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .isRunId */ .Pk)(runId))
        .flatMap((folder) => {
        const ledger = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder.ledgerFile, { throwIfNoEntry: false });
        // An empty ledger is a run that was killed before it began, unless it has been emptied since.
        return ledger && (ledger.size > 0 || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder.blobs.dir))
            ? { folder, active: ledger.mtimeMs }
            : [];
    })
        .sort((a, b) => b.active - a.active)
        .map(({ folder }) => folder);
}
/** The run with that id, wherever it ran, or else the latest run here. */
function findRun(stateDir, cwd, runId) {
    const here = listRuns(stateDir, cwd);
    const named = (folder) => folder.runId === runId;
    const found = runId === undefined ? here[0] : (here.find(named) ?? listRuns(stateDir).find(named));
    if (found)
        return found;
    const problem = runId === undefined ? `There is no run for ${cwd}` : `There is no run "${runId}"`;
    const next = here.length > 0
        ? `The runs here are ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_4__/* .shortList */ .pg)(here.map((folder) => folder.runId), 5)}.`
        : 'Start one with `loopseal run`.';
    throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('unknown-run', `${problem} in ${stateDir}. ${next}`);
}
function foldersIn(dir) {
    const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(dir) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(dir, { withFileTypes: true }) : [];
    return entries.filter((entry) => entry.isDirectory()).map(({ name }) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, name));
}


/***/ }),

/***/ 15726:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ storedTrees),
/* harmony export */   h: () => (/* binding */ packTrees)
/* harmony export */ });
/* harmony import */ var _workspace_private_git_dir_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40905);
/* harmony import */ var _workspace_trees_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65628);


const TREE_FIELDS = /"(?:tree|changeBase|guardTree|mergeFrom|from|to)":"([0-9a-f]{40}|[0-9a-f]{64})"/g;
/** A run's snapshots, for reading. Safe while the run goes on. */
function storedTrees(folder, env) {
    return new _workspace_trees_js__WEBPACK_IMPORTED_MODULE_1__/* .Trees */ .Y((0,_workspace_private_git_dir_js__WEBPACK_IMPORTED_MODULE_0__/* .privateGit */ .Yh)(folder.gitDir, folder.dir, env), folder.gitDir);
}
/** The git objects of every tree that `events` name, less those of `known`. */
function packTrees(trees, events, known) {
    const named = [...JSON.stringify(events).matchAll(TREE_FIELDS)].map(([, tree = '']) => tree);
    return trees.pack([...new Set(named)], known);
}


/***/ }),

/***/ 86590:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DV: () => (/* binding */ codeBlock),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   mG: () => (/* binding */ inline),
/* harmony export */   qN: () => (/* binding */ paragraphs),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60287);
/* harmony import */ var _truncate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23377);
// Puts untrusted text into GitHub-flavoured Markdown so that it stays text.


/** Invisible. GitHub finds mentions and references after rendering, where no escape is left. */
const WORD_JOINER = '\u2060';
const ENTITIES = { '<': '&lt;', '>': '&gt;', '&': '&amp;', '`': '&#96;' };
/** One line that mentions nobody, links nowhere and formats nothing but its own `code spans`. */
function inline(text, maxLength = 300) {
    return (0,_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .w)(text), maxLength)
        .split(/((?<!`)`[^`|]+`(?!`))/)
        .map((part, index) => (index % 2 === 1 ? part : escape(part)))
        .join('');
}
function escape(text) {
    return text
        .replace(/[\\*[\]|~]|(?<![a-z\d])_|_(?![a-z\d])|:(?=\/\/)|(?<=www)\.|\$(?!\d)/gi, '\\$&')
        .replace(/^[#+=-]|(?<=^\d+)[.)](?= |$)/, '\\$&')
        .replace(/@|#(?=\d)|\bGH-(?=\d)/gi, `$&${WORD_JOINER}`)
        .replace(/[<>&`]/g, (character) => ENTITIES[character] ?? '');
}
/** A name or a path as a code span, which is also safe in a table's cell. */
function code(text) {
    const line = (0,_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .w)(text), 200).replaceAll('`', 'ˋ').replaceAll('|', '∣');
    return `\`${line || ' '}\``;
}
/** A fenced block of about `maxBytes` at most, which the text cannot close. */
function codeBlock(text, maxBytes, language = 'text') {
    // GitHub's parser stops counting a fence at 255 backticks, so long runs are broken up.
    const broken = (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .w)(text).replace(/`{20}(?=`)/g, `$&${WORD_JOINER}`);
    const body = (0,_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)(broken.trimEnd(), maxBytes);
    const longest = (body.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return `${fence}${language}\n${body}\n${fence}`;
}
/** @param title Trusted HTML. */
function folded(title, body) {
    return `<details>\n<summary>${title}</summary>\n\n${body}\n\n</details>`;
}
function table(header, rows) {
    const lines = [header, header.map(() => '---'), ...rows];
    return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
/** A list of the first `max` items, which says how many more there are. */
function bullets(items, max = 20) {
    const more = items.length > max ? [`… and ${items.length - max} more`] : [];
    return [...items.slice(0, max), ...more].map((item) => `- ${item}`).join('\n');
}
const paragraphs = (...parts) => parts.filter(Boolean).join('\n\n');


/***/ })

};
