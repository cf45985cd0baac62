export const id = 6349;
export const ids = [6349,1916];
export const modules = {

/***/ 21916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

/***/ 30753:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ routeOf),
/* harmony export */   X: () => (/* binding */ endpointOf)
/* harmony export */ });
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15299);
/* harmony import */ var _providers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97120);


const OLLAMA_PORT = 11434;
/** Who serves an agent's model, and over which protocol, if its keys say. */
function routeOf(agent, name) {
    if (agent.adapter === 'ollama') {
        return { host: 'ollama', api: agent.api ?? 'chat', model: name.replace(/^ollama\//, '') };
    }
    const { host, model } = (0,_providers_js__WEBPACK_IMPORTED_MODULE_1__/* .splitModel */ .I)(name);
    // Every compatible server speaks Chat Completions, whatever its models are called.
    const isCompatible = agent.baseUrl && model === name && host !== 'anthropic';
    const api = agent.api ?? (isCompatible ? 'chat' : host && _providers_js__WEBPACK_IMPORTED_MODULE_1__/* .HOSTS */ .k[host].api);
    return api && { host: host ?? (api === 'messages' ? 'anthropic' : 'openai'), api, model };
}
function endpointOf(agent, environments) {
    const refuse = (problem) => {
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('agent-endpoint', `Agent "${agent.name}" ${problem}`);
    };
    const example = agent.adapter === 'ollama' ? 'qwen3-coder' : 'anthropic/claude-sonnet-4-5';
    const name = agent.model ?? environments.for(agent.env).LOOPSEAL_MODEL;
    if (!name)
        return refuse(`has no model. Set its \`model\`, or LOOPSEAL_MODEL, such as ${example}.`);
    const route = routeOf(agent, name) ??
        refuse(`has the model "${name}", whose provider is not known. Write provider/model, with one of ${Object.keys(_providers_js__WEBPACK_IMPORTED_MODULE_1__/* .HOSTS */ .k).join(', ')}, or set \`base_url\`.`);
    const host = _providers_js__WEBPACK_IMPORTED_MODULE_1__/* .HOSTS */ .k[route.host];
    const env = environments.for(agent.env, [host.credentials]);
    const key = env[host.keyVariable]?.trim();
    const baseUrl = baseUrlOf(agent, route, env);
    if (!/^https?:\/\/\S+$/.test(baseUrl))
        refuse(`has the base URL "${baseUrl}". Start it with https://.`);
    // A server that the loopfile names may need no key.
    if (!key && !agent.baseUrl && route.host !== 'ollama') {
        refuse(`needs ${host.keyVariable} for ${name}, but it is not set. Set it to a valid key.`);
    }
    return { ...route, baseUrl, keyVariable: host.keyVariable, key };
}
function baseUrlOf(agent, route, env) {
    const { baseUrl, urlVariable = '' } = _providers_js__WEBPACK_IMPORTED_MODULE_1__/* .HOSTS */ .k[route.host];
    let url = ([agent.baseUrl, env[urlVariable]].find(Boolean) ?? baseUrl).replace(/\/$/, '');
    if (route.host === 'ollama' && !url.includes('://')) {
        url = /:\d+$/.test(url) ? `http://${url}` : `http://${url}:${OLLAMA_PORT}`;
    }
    // Anthropic's and Ollama's own clients take the URL without its version.
    const needsVersion = route.api === 'messages' || route.host === 'ollama';
    return needsVersion && !url.endsWith('/v1') ? `${url}/v1` : url;
}


/***/ }),

/***/ 28977:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ describePreset),
/* harmony export */   R: () => (/* binding */ keyVariableOf)
/* harmony export */ });
/* harmony import */ var _builtin_endpoint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30753);
/* harmony import */ var _cli_facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87140);
/* harmony import */ var _providers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97120);



const BUILTIN_PRESETS = {
    'read-only': "Reads and searches files, reads git, and runs the loop's checks",
    safe: 'Also edits files in the workspace; any other command needs approval',
    standard: 'Also runs commands; those that plainly reach beyond the workspace need approval',
    full: 'Any command, unasked',
};
function describePreset(adapter, preset) {
    if ((0,_cli_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .isCli */ .rN)(adapter))
        return _cli_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .AGENT_CLIS */ .iU[adapter].presets[preset];
    if (adapter === 'shell')
        return 'Whatever its command does: no preset can limit it';
    return adapter === 'mock' ? 'Nothing' : BUILTIN_PRESETS[preset];
}
/** The secret that a workflow must pass for this agent, where the loopfile shows which. */
function keyVariableOf(agent) {
    if (agent.adapter === 'opencode')
        return (0,_cli_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .opencodeFacts */ .tl)(agent).keyVariables[0];
    if ((0,_cli_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .isCli */ .rN)(agent.adapter))
        return _cli_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .AGENT_CLIS */ .iU[agent.adapter].keyVariables[0];
    const host = agent.adapter === 'builtin' ? (0,_builtin_endpoint_js__WEBPACK_IMPORTED_MODULE_0__/* .routeOf */ .L)(agent, agent.model ?? '')?.host : undefined;
    return host && host !== 'ollama' ? _providers_js__WEBPACK_IMPORTED_MODULE_2__/* .HOSTS */ .k[host].keyVariable : undefined;
}


/***/ }),

/***/ 35299:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ deliverOption),
/* harmony export */   U: () => (/* binding */ defineWorkflowFlags)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48179);
/* harmony import */ var _scaffold_workflow_design_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65786);


const deliverOption = () => new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--deliver <how>', 'what becomes of a verified change; by default, push on a pull request and otherwise pull-request').choices(_scaffold_workflow_design_js__WEBPACK_IMPORTED_MODULE_1__/* .DELIVERIES */ .rV);
/** The flags that shape a workflow, for both commands that write one. */
function defineWorkflowFlags(command) {
    return command
        .option('--uses <owner/repo@ref>', 'where the action is published')
        .addOption(new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--vendor', 'copy the action into the repository').conflicts('uses'))
        .addOption(deliverOption());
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

/***/ 65728:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Dj: () => (/* binding */ withDownstream),
/* harmony export */   Sq: () => (/* binding */ withUpstream),
/* harmony export */   cQ: () => (/* binding */ graphOf),
/* harmony export */   u_: () => (/* binding */ gateAfter)
/* harmony export */ });
/* harmony import */ var _node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73826);

const graphs = new WeakMap();
/** @param nodes In dependency order. */
function graphOf(nodes) {
    const graph = graphs.get(nodes) ?? analyse(nodes);
    graphs.set(nodes, graph);
    return graph;
}
function placeOf(graph, id) {
    const place = graph.get(id);
    if (!place)
        throw new Error(`The graph has no node ${id}`);
    return place;
}
/** The given nodes and all that come after them. */
function withDownstream(graph, ids) {
    const found = new Set(ids);
    for (const id of found)
        graph.get(id)?.followers.forEach((follower) => found.add(follower));
    return found;
}
/** The given nodes and all that come before them. */
function withUpstream(graph, ids) {
    const found = new Set(ids);
    for (const id of found)
        graph.get(id)?.node.after.forEach((earlier) => found.add(earlier));
    return found;
}
/** The gate that approves a planner's graph: the first that follows it, with no work between. */
function gateAfter(graph, plannerId) {
    const later = withDownstream(graph, [plannerId]);
    const executors = [...later].filter((id) => placeOf(graph, id).node.role === 'executor');
    const afterWork = withDownstream(graph, executors);
    return [...graph.values()].find(({ node, follows }) => node.role === 'gate' && follows.includes(plannerId) && !afterWork.has(node.id))?.node.id;
}
const unique = (ids) => [...new Set(ids)];
function analyse(nodes) {
    const graph = new Map();
    /** Each of `ids`, or in place of a check, what that follows. */
    const throughChecks = (ids) => unique(ids.flatMap((id) => ((0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isCheck */ .ne)(placeOf(graph, id).node) ? placeOf(graph, id).follows : id)));
    /** For each node, the nearest executors and planners at or before it. */
    const authors = new Map();
    for (const node of nodes) {
        const before = node.after.map((id) => placeOf(graph, id));
        for (const place of before)
            place.followers.push(node.id);
        const isAuthor = node.role === 'executor' || node.role === 'planner';
        authors.set(node.id, isAuthor ? [node.id] : unique(node.after.flatMap((id) => authors.get(id) ?? [])));
        graph.set(node.id, {
            node,
            wave: Math.max(-1, ...before.map((place) => place.wave)) + 1,
            followers: [],
            follows: throughChecks(node.after),
            concerns: [],
            checksPlan: false,
            final: false,
            writes: node.role === 'executor',
        });
    }
    const executors = nodes.filter((node) => node.role === 'executor').map((node) => node.id);
    const beforeWork = withUpstream(graph, executors);
    const afterWork = withDownstream(graph, executors);
    const beforeCheck = withUpstream(graph, nodes.filter(_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isCheck */ .ne).map((node) => node.id));
    const lastExecutors = executors.filter((id) => !placeOf(graph, id).followers.some((next) => beforeWork.has(next)));
    const isPlanner = (id) => placeOf(graph, id).node.role === 'planner';
    for (const place of graph.values()) {
        const { node } = place;
        if (node.role === 'synthesizer')
            place.writes = beforeCheck.has(node.id);
        if (!(0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isCheck */ .ne)(node))
            continue;
        const subjects = (0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isReviewer */ .qn)(node) && node.of.length > 0
            ? throughChecks(node.of)
            : (authors.get(node.id) ?? []);
        // A plan may rest on earlier work, such as a survey, and still come before the work it plans.
        const beforePlannedWork = !afterWork.has(node.id) || (beforeWork.has(node.id) && place.follows.every(isPlanner));
        const onPlan = beforePlannedWork && subjects.some(isPlanner);
        // A tester beside the work has nothing to say about the plan that it happens to follow.
        place.checksPlan = onPlan && (node.role !== 'tester' || beforeWork.has(node.id));
        place.final = !beforeWork.has(node.id) && !(place.checksPlan && (0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isReviewer */ .qn)(node));
        const besideWork = place.final && !place.checksPlan && !afterWork.has(node.id);
        place.concerns = besideWork ? lastExecutors : subjects;
    }
    return graph;
}


/***/ }),

/***/ 96624:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AN: () => (/* binding */ inputText),
/* harmony export */   GS: () => (/* binding */ fill),
/* harmony export */   LO: () => (/* binding */ inputVariable),
/* harmony export */   Qf: () => (/* binding */ placeholdersIn),
/* harmony export */   e8: () => (/* binding */ fillNode)
/* harmony export */ });
const PLACEHOLDER = /\{\{\s*inputs\.([\w-]+)\s*\}\}/g;
function placeholdersIn(text = '') {
    return [...text.matchAll(PLACEHOLDER)].map(([, name = '']) => name);
}
/** An input's value as a prompt or a command gets it. */
const inputText = (value) => typeof value === 'string' ? value : JSON.stringify(value);
/** The variable in which commands get an input. */
const inputVariable = (name) => `LOOPSEAL_INPUT_${name.toUpperCase().replaceAll('-', '_')}`;
/** One pass, so a value that looks like a placeholder stays text. */
function fill(text, values) {
    return text.replace(PLACEHOLDER, (placeholder, name) => Object.hasOwn(values, name) ? inputText(values[name]) : placeholder);
}
function fillNode(node, values) {
    if (node.role === 'tester')
        return node;
    const filled = { ...node, prompt: node.prompt && fill(node.prompt, values) };
    if (filled.role === 'judge')
        filled.rubric &&= fill(filled.rubric, values);
    return filled;
}


/***/ }),

/***/ 73826:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H4: () => (/* binding */ callsAgent),
/* harmony export */   ne: () => (/* binding */ isCheck),
/* harmony export */   qn: () => (/* binding */ isReviewer)
/* harmony export */ });
const callsAgent = (node) => 'agent' in node;
function isReviewer(node) {
    return node.role === 'critic' || node.role === 'judge';
}
function isCheck(node) {
    return isReviewer(node) || node.role === 'gate' || node.role === 'tester';
}


/***/ }),

/***/ 17343:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JJ: () => (/* binding */ isGitHubToken),
/* harmony export */   Rx: () => (/* binding */ isRunnerVariable),
/* harmony export */   bM: () => (/* binding */ isModelCredential),
/* harmony export */   l7: () => (/* binding */ MODEL_CREDENTIALS)
/* harmony export */ });
const BEDROCK = [
    'AWS_ACCESS_KEY_ID',
    'AWS_SECRET_ACCESS_KEY',
    'AWS_SESSION_TOKEN',
    'AWS_BEARER_TOKEN_BEDROCK',
    'AWS_WEB_IDENTITY_TOKEN_FILE',
];
const VERTEX = [
    'GOOGLE_APPLICATION_CREDENTIALS',
    'GOOGLE_GHA_CREDS_PATH',
    'CLOUDSDK_AUTH_CREDENTIAL_FILE_OVERRIDE',
];
/** The variables that pay for models. Each goes only to an agent of its provider. */
const MODEL_CREDENTIALS = {
    anthropic: [
        'ANTHROPIC_API_KEY',
        'ANTHROPIC_AUTH_TOKEN',
        'ANTHROPIC_FOUNDRY_API_KEY',
        'CLAUDE_CODE_OAUTH_TOKEN',
        ...BEDROCK,
        ...VERTEX,
    ],
    openai: ['OPENAI_API_KEY', 'CODEX_API_KEY', 'AZURE_OPENAI_API_KEY'],
    google: ['GEMINI_API_KEY', 'GOOGLE_API_KEY', 'GOOGLE_GENERATIVE_AI_API_KEY', ...VERTEX],
    copilot: ['COPILOT_GITHUB_TOKEN', 'COPILOT_PROVIDER_API_KEY', 'COPILOT_PROVIDER_BEARER_TOKEN'],
    other: [
        'OPENROUTER_API_KEY',
        'OPENCODE_API_KEY',
        'DEEPSEEK_API_KEY',
        'GROQ_API_KEY',
        'MISTRAL_API_KEY',
        'XAI_API_KEY',
        'OLLAMA_API_KEY',
    ],
};
const ALL_MODEL_CREDENTIALS = new Set(Object.values(MODEL_CREDENTIALS).flat());
const isModelCredential = (name) => ALL_MODEL_CREDENTIALS.has(name);
function isGitHubToken(name) {
    return /^((GITHUB|GH)_(\w+_)?(TOKEN|PAT)|ACTIONS_\w+_TOKEN|INPUT_(GITHUB|PUSH)-TOKEN)$/.test(name);
}
/** What lets a process act as the step: its inputs, its state and the runner's command files. */
function isRunnerVariable(name) {
    return /^((INPUT|ACTIONS|STATE)_.*|GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)|LOOPSEAL_LEDGER_KEY)$/.test(name);
}


/***/ }),

/***/ 69304:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ ChildEnvironments),
/* harmony export */   r: () => (/* binding */ referencedName)
/* harmony export */ });
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15299);
/* harmony import */ var _credentials_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17343);


/** No process works without these, so reading one as `$NAME` does not make it private. */
const COMMON = new Set(['PATH', 'HOME', 'USER', 'SHELL', 'LANG', 'TMPDIR', 'PWD', 'CI']);
const SECRET_NAME = /(^|[_-])(TOKEN|SECRET|PASSWORD|KEY)$/;
/** The NAME in a value of the form `$NAME` or `${NAME}`. */
function referencedName(value) {
    const [, bare, braced] = /^\$(?:([A-Za-z_]\w*)|\{([A-Za-z_]\w*)\})$/.exec(value) ?? [];
    return bare ?? braced;
}
/** Decides which of the job's variables each child process gets. */
class ChildEnvironments {
    job;
    named;
    gitHubTokens;
    /** @param declared Every `env` map in the loop. */
    constructor(job, declared) {
        this.job = job;
        const names = declared.flatMap((env) => Object.values(env).flatMap((value) => referencedName(value) ?? []));
        this.named = new Set(names.filter((name) => !COMMON.has(name)));
        this.gitHubTokens = this.valuesOf(_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .isGitHubToken */ .JJ);
    }
    /** The environment of a child that declares `own`, and calls models of `providers`. */
    for(own = {}, providers = []) {
        const granted = new Set(providers.flatMap((provider) => _credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .MODEL_CREDENTIALS */ .l7[provider]));
        const inherited = Object.entries(this.job).filter(([name]) => !this.isGitHubs(name) && (granted.has(name) || !this.isPrivate(name)));
        const declared = Object.entries(own).map(([key, value]) => [key, this.resolve(value)]);
        return Object.fromEntries([...inherited, ...declared]);
    }
    /** The values that must never be stored or shown. */
    secrets() {
        return this.valuesOf((name) => (0,_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .isGitHubToken */ .JJ)(name) || this.isPrivate(name) || SECRET_NAME.test(name));
    }
    resolve(value) {
        const name = referencedName(value);
        if (name === undefined)
            return value;
        if (this.isGitHubs(name)) {
            throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('github-credential', `An env reads $${name}, but agents and testers never get GitHub's credentials or the runner's variables. Remove it from the loopfile.`);
        }
        const found = this.job[name];
        if (found !== undefined)
            return found;
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('missing-variable', `An env reads $${name}, which is not set. Set it, or remove it from the loopfile.`);
    }
    isPrivate(name) {
        return (0,_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .isModelCredential */ .bM)(name) || this.named.has(name);
    }
    isGitHubs(name) {
        const value = this.job[name] ?? '';
        const holdsToken = this.gitHubTokens.some((token) => token.length < 8 ? value === token : value.includes(token));
        return (0,_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .isGitHubToken */ .JJ)(name) || (0,_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .isRunnerVariable */ .Rx)(name) || holdsToken;
    }
    valuesOf(matches) {
        return Object.entries(this.job).flatMap(([name, value]) => value && matches(name) ? [value] : []);
    }
}


/***/ }),

/***/ 64848:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ which)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** Where `command` is on the environment's PATH. */
function which(command, env, cwd = '.') {
    const folders = command.includes('/') ? [''] : (env.PATH ?? '').split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter);
    return folders.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, folder, command)).find(isExecutable);
}
function isExecutable(file) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(file, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).isFile();
    }
    catch {
        return false;
    }
}


/***/ }),

/***/ 12923:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BJ: () => (/* binding */ declaredEnvs),
/* harmony export */   SL: () => (/* binding */ environmentsFor),
/* harmony export */   kN: () => (/* binding */ inputVariables)
/* harmony export */ });
/* harmony import */ var _loopfile_inputs_placeholders_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96624);
/* harmony import */ var _process_environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69304);


function declaredEnvs({ agents, nodes, setup }) {
    const toolsets = Object.values(agents).flatMap((agent) => agent.toolsets ?? []);
    return [
        ...Object.values(agents),
        ...toolsets.filter((toolset) => toolset.kind === 'mcp'),
        ...nodes.filter((node) => node.role === 'tester'),
        ...(setup ? [setup] : []),
    ].map(({ env }) => env);
}
function environmentsFor(loop, env) {
    return new _process_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .ChildEnvironments */ .f(env, declaredEnvs(loop));
}
/** Commands get a loop's inputs only as variables, never spliced into their text. */
function inputVariables({ inputValues }) {
    return Object.fromEntries(Object.entries(inputValues).map(([name, value]) => [(0,_loopfile_inputs_placeholders_js__WEBPACK_IMPORTED_MODULE_1__/* .inputVariable */ .LO)(name), (0,_loopfile_inputs_placeholders_js__WEBPACK_IMPORTED_MODULE_1__/* .inputText */ .AN)(value)]));
}


/***/ }),

/***/ 58507:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ refuseWideFolder),
/* harmony export */   z: () => (/* binding */ siteOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15299);
/* harmony import */ var _process_which_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64848);
/* harmony import */ var _workspace_repository_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34969);






async function siteOf(cwd, env) {
    const real = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(cwd);
    const found = (0,_process_which_js__WEBPACK_IMPORTED_MODULE_4__/* .which */ .K)('git', env) ? await (0,_workspace_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .findRepository */ .W1)(real, env) : undefined;
    // A home directory that is a repository of dotfiles is not this project's.
    const repository = found && !isHome(found.root, env) ? found : undefined;
    return {
        cwd: real,
        root: repository?.root ?? real,
        prefix: repository?.prefix ?? '',
        inRepository: repository !== undefined,
    };
}
/** A loop may change any file under its folder, and takes snapshots of them all. */
function refuseWideFolder({ cwd }, env) {
    const kind = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(cwd) === cwd ? 'the root directory' : isHome(cwd, env) && 'your home directory';
    if (!kind)
        return;
    throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P('not-a-project', `${cwd} is ${kind}, and a loop there could change all of it. Go to a project's folder first.`);
}
function isHome(folder, env) {
    const home = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(env.HOME ?? (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), { throwIfNoEntry: false });
    const { dev, ino } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder);
    return home?.dev === dev && home.ino === ino;
}


/***/ }),

/***/ 29574:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZZ: () => (/* binding */ schemaUrl),
/* harmony export */   lX: () => (/* binding */ publishedAction),
/* harmony export */   q: () => (/* binding */ vendoredAction),
/* harmony export */   t9: () => (/* binding */ VENDOR_DIR),
/* harmony export */   xG: () => (/* binding */ vendoredSchema)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15299);
/* harmony import */ var _generated_package_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55037);
/* harmony import */ var _generated_templates_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29966);





const VENDOR_DIR = '.github/actions/loopseal';
const SCHEMA = 'schema/loopfile.schema.json';
const USES = /^([\w.-]+\/[\w.-]+)((?:\/[\w.-]+)*)@([\w./-]+)$/;
/** The action's `owner/repo@ref`, or nothing if it is to be copied into the repository. */
function publishedAction({ uses, vendor }, repositoryUrl = _generated_package_js__WEBPACK_IMPORTED_MODULE_3__/* .REPOSITORY */ .Bw) {
    if (vendor)
        return undefined;
    if (uses !== undefined) {
        if (USES.test(uses))
            return uses;
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('usage', `--uses ${uses} does not name an action. Write it as owner/repo@ref, or pass --vendor.`);
    }
    const [, repository] = /github\.com[/:]([\w.-]+\/[\w.-]+?)(?:\.git)?$/.exec(repositoryUrl ?? '') ?? [];
    return repository && `${repository}@v${_generated_package_js__WEBPACK_IMPORTED_MODULE_3__/* .VERSION */ .xv}`;
}
function schemaUrl(uses) {
    return uses.replace(USES, `https://raw.githubusercontent.com/$1/$3$2/${SCHEMA}`);
}
function vendoredSchema(root) {
    return { path: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, VENDOR_DIR, SCHEMA), content: _generated_templates_js__WEBPACK_IMPORTED_MODULE_4__/* .LOOPFILE_SCHEMA */ .F6, isOurs: () => true };
}
/** This very bundle as a local action, and the removal of what an older one left. */
function vendoredAction(root) {
    const dir = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, VENDOR_DIR);
    const contents = new Map([
        ...filesIn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'dist')).map((name) => [`dist/${name}`, undefined]),
        ...filesIn(_generated_package_js__WEBPACK_IMPORTED_MODULE_3__/* .BUNDLE_DIR */ .Rw)
            // The demo has a test that fails on purpose, which the project's test runner could find.
            .filter((name) => !name.startsWith('assets/demo/'))
            .map((name) => [`dist/${name}`, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(_generated_package_js__WEBPACK_IMPORTED_MODULE_3__/* .BUNDLE_DIR */ .Rw, name))]),
        ['dist/package.json', '{ "type": "module" }\n'],
        ['action.yml', _generated_templates_js__WEBPACK_IMPORTED_MODULE_4__/* .ACTION_METADATA */ .Z6],
        ['LICENSE', _generated_templates_js__WEBPACK_IMPORTED_MODULE_4__/* .LICENSE */ .mi],
        [
            '.gitignore',
            '# Most projects ignore dist/, and this one has to be committed.\n!/dist/\n!/dist/**\n',
        ],
        ['.gitattributes', '* linguist-vendored\ndist/** -text -diff linguist-generated\n'],
    ]);
    const files = [...contents].map(([name, content]) => ({
        path: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, name),
        content,
        isOurs: () => true,
    }));
    return [...files, vendoredSchema(root)];
}
function filesIn(dir) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(dir))
        return [];
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(dir, { recursive: true, encoding: 'utf8' }).filter((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, name)).isFile());
}


/***/ }),

/***/ 93572:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VQ: () => (/* binding */ gitHubSteps),
/* harmony export */   uW: () => (/* binding */ section),
/* harmony export */   wG: () => (/* binding */ pathsOf)
/* harmony export */ });
/* harmony import */ var _loopfile_read_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79777);
/* harmony import */ var _action_source_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29574);
/* harmony import */ var _design_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65786);
/* harmony import */ var _needs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67775);




/** What the user sees of the files: each workflow, and the action as one folder. */
function pathsOf({ workflows, action }, { cwd, root }) {
    return [
        ...workflows.map(({ path }) => (0,_loopfile_read_file_js__WEBPACK_IMPORTED_MODULE_0__/* .pathFrom */ .I)(cwd, path)),
        ...(action.length > 0 ? [`${(0,_loopfile_read_file_js__WEBPACK_IMPORTED_MODULE_0__/* .pathFrom */ .I)(cwd, `${root}/${_action_source_js__WEBPACK_IMPORTED_MODULE_1__/* .VENDOR_DIR */ .t9}`)}/`] : []),
    ];
}
/** What is left to do before the workflow works. */
function gitHubSteps(loop, { design, uses }, { inRepository }) {
    const opensPullRequests = !design || (0,_design_js__WEBPACK_IMPORTED_MODULE_2__/* .deliveriesOf */ .K)(design).includes('pull-request');
    return [
        ...(0,_needs_js__WEBPACK_IMPORTED_MODULE_3__/* .secretsOf */ .Fj)(loop).map((name) => `Add the secret ${name}: gh secret set ${name}`),
        `Optional, so that nobody can forge a checkpoint: openssl rand -hex 32 | gh secret set ${_needs_js__WEBPACK_IMPORTED_MODULE_3__/* .LEDGER_KEY */ .i8}`,
        opensPullRequests &&
            'Allow GitHub Actions to create pull requests, in Settings → Actions → General.',
        uses !== undefined &&
            !/@[\da-f]{40}$/.test(uses) &&
            `${uses} can be moved. To pin it, pass --uses with a commit's hash.`,
        !inRepository && 'Make this folder a repository: git init',
        `Commit the new files to the default branch${uses ? '' : ', from which pull requests take the action'}.`,
        design?.grants.respond &&
            design.reach.others &&
            'Gates are answered in comments on a pull request. On any other event, a run parks at its first gate.',
    ].filter((step) => typeof step === 'string');
}
const section = (title, lines) => lines.length > 0 ? ['', title, ...lines.map((line) => `  ${line}`)] : [];


/***/ }),

/***/ 65786:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ deliveriesOf),
/* harmony export */   et: () => (/* binding */ designOf),
/* harmony export */   iH: () => (/* binding */ QUEUE_GRANTS),
/* harmony export */   rV: () => (/* binding */ DELIVERIES)
/* harmony export */ });
/* harmony import */ var _loopfile_graph_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65728);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23233);
/* harmony import */ var _needs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67775);



const DELIVERIES = ['patch', 'push', 'pull-request'];
const read = (scope, reason) => ({ scope, access: 'read', reason });
const write = (scope, reason) => ({ scope, access: 'write', reason });
const RESUME = read('actions', 'to resume from the artifact when the cache has lost a checkpoint');
const CHECK_OUT = read('contents', 'to check out the code');
const CHECK_RUN = write('checks', 'for the check run');
const COMMENT = write('pull-requests', 'for the comment');
const ANSWERS = read('pull-requests', 'for answers to gates, and earlier findings');
const RESPOND = [
    write('actions', 'to re-run the waiting workflow run'),
    CHECK_OUT,
    read('pull-requests', "to find that run in loopseal's comment"),
];
const QUEUE_GRANTS = {
    plan: [
        CHECK_OUT,
        read('issues', 'for labelled issues, and answers on the digest'),
        read('pull-requests', 'for what is done already'),
    ],
    work: [
        RESUME,
        write('contents', "to push each item's branch"),
        read('issues', 'for labelled issues'),
        write('pull-requests', "to open each item's pull request"),
    ],
    triage: [
        CHECK_OUT,
        write('issues', 'for the digest'),
        read('pull-requests', 'for those that a vanished job opened'),
    ],
};
function designOf(loop, deliver) {
    const reach = (0,_events_js__WEBPACK_IMPORTED_MODULE_1__/* .reachOf */ .xw)(loop);
    const { pullRequests } = reach;
    const delivery = changesFiles(loop)
        ? { onPullRequest: deliver ?? 'push', otherwise: deliver ?? 'pull-request' }
        : { onPullRequest: 'patch', otherwise: 'patch' };
    const respond = (0,_needs_js__WEBPACK_IMPORTED_MODULE_2__/* .asksPeople */ .q0)(loop) ? RESPOND : undefined;
    if (delivery.otherwise === 'patch') {
        return {
            reach,
            delivery,
            grants: { loop: [RESUME, CHECK_RUN, CHECK_OUT, ...(pullRequests ? [COMMENT] : [])], respond },
        };
    }
    const opens = deliveriesOf({ reach, delivery }).includes('pull-request');
    const purposes = [pullRequests && 'for the comment', opens && 'to open a pull request'].filter(Boolean);
    const publish = [
        CHECK_RUN,
        write('contents', 'to push the verified change'),
        ...(purposes.length > 0 ? [write('pull-requests', purposes.join(', and '))] : []),
    ];
    return {
        reach,
        delivery,
        grants: { loop: [RESUME, CHECK_OUT, ...(pullRequests ? [ANSWERS] : [])], publish, respond },
    };
}
/** Those that the workflow's events can lead to, that of a pull request first. */
function deliveriesOf({ reach, delivery }) {
    const onPullRequest = reach.pullRequests ? [delivery.onPullRequest] : [];
    return [...new Set([...onPullRequest, ...(reach.others ? [delivery.otherwise] : [])])];
}
function changesFiles({ nodes }) {
    return [...(0,_loopfile_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .graphOf */ .cQ)(nodes).values()].some(({ node, writes }) => writes || (node.role === 'planner' && node.generatesGraph));
}


/***/ }),

/***/ 23233:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XL: () => (/* binding */ eventsOf),
/* harmony export */   rI: () => (/* binding */ conditionOf),
/* harmony export */   tv: () => (/* binding */ workflowName),
/* harmony export */   xw: () => (/* binding */ reachOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _loopfile_inputs_placeholders_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96624);
/* harmony import */ var _schedule_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10393);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86411);




/** A review, or a loop that is free when the tests pass, is for pull requests unless it says otherwise. */
function triggersOf({ triggers, precheck, nodes }) {
    if (triggers.length > 0)
        return triggers;
    const suitsPullRequests = precheck || nodes.every(({ role }) => role !== 'executor' && role !== 'planner');
    return suitsPullRequests ? [{ kind: 'pull_request' }, { kind: 'manual' }] : [{ kind: 'manual' }];
}
function reachOf(loop) {
    const kinds = triggersOf(loop).map(({ kind }) => kind);
    return {
        pullRequests: kinds.includes('pull_request'),
        others: kinds.some((kind) => kind !== 'pull_request'),
    };
}
/** The value of `on`. Whatever runs by itself can also be started by hand. */
function eventsOf(loop, prefix) {
    const { pullRequests, others } = reachOf(loop);
    const schedule = (0,_schedule_js__WEBPACK_IMPORTED_MODULE_1__/* .schedulesOf */ .w)(loop).map((cron) => ({ cron }));
    const paths = loop.triggers
        .flatMap((it) => (it.kind === 'file_change' ? it.globs : []))
        .flatMap((glob) => pathFilters(glob, prefix));
    const workflows = loop.triggers.flatMap((it) => it.kind === 'verified' ? workflowName(it.loop) : []);
    return {
        pull_request: pullRequests
            ? { types: ['opened', 'synchronize', 'reopened', 'ready_for_review'] }
            : undefined,
        push: paths.length > 0 ? { paths } : undefined,
        schedule: schedule.length > 0 ? schedule : undefined,
        workflow_run: workflows.length > 0 ? { workflows, types: ['completed'] } : undefined,
        workflow_dispatch: others ? dispatchOf(loop) : undefined,
    };
}
/** The first job's `if`, which drops the events that the triggers did not mean. */
function conditionOf(loop) {
    const has = (kind) => triggersOf(loop).some((it) => it.kind === kind);
    const defaultBranch = 'github.event.repository.default_branch';
    const run = 'github.event.workflow_run';
    const conditions = [
        has('pull_request') && '!github.event.pull_request.draft',
        has('file_change') && `(github.event_name != 'push' || github.ref_name == ${defaultBranch})`,
        has('verified') &&
            `(github.event_name != 'workflow_run' || (${run}.conclusion == 'success' && ${run}.event != 'pull_request' && ${run}.head_branch == ${defaultBranch}))`,
    ].filter((condition) => condition !== false);
    return conditions.length > 0 ? (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .expression */ .dn)(conditions.join(' && ')) : undefined;
}
/** Other workflows refer to this name, in a field where punctuation makes a pattern. */
function workflowName(loopName) {
    return `loopseal ${loopName.replace(/[^\p{L}\p{N}._-]+/gu, ' ')}`.trim();
}
/** GitHub's filters start at the root, and have no braces. */
function pathFilters(glob, prefix) {
    const [braces, options] = /\{([^{}]*)\}/.exec(glob) ?? [];
    if (braces && options !== undefined) {
        return options.split(',').flatMap((option) => pathFilters(glob.replace(braces, () => option), prefix));
    }
    const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, glob.replace(/^!/, '')).replace(/\/$/, '/**');
    return [glob.startsWith('!') ? `!${path}` : path];
}
function dispatchOf({ inputs }) {
    const fields = Object.entries(inputs).map(([name, schema]) => [name, formField(name, schema)]);
    return fields.length > 0 ? { inputs: Object.fromEntries(fields) } : null;
}
function formField(name, schema) {
    const { description = name, default: usual, required = usual === undefined, enum: values, } = schema;
    const options = Array.isArray(values) ? values.map(_loopfile_inputs_placeholders_js__WEBPACK_IMPORTED_MODULE_3__/* .inputText */ .AN) : undefined;
    const type = options ? 'choice' : schema.type === 'boolean' ? 'boolean' : 'string';
    const shown = usual === undefined || type === 'boolean' ? usual : (0,_loopfile_inputs_placeholders_js__WEBPACK_IMPORTED_MODULE_3__/* .inputText */ .AN)(usual);
    return { description, type, options, required: required !== false, default: shown };
}


/***/ }),

/***/ 2313:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  YT: () => (/* binding */ generateWorkflows),
  r1: () => (/* binding */ settledFlags),
  RB: () => (/* binding */ workflowPath)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/errors/refusal.ts
var refusal = __webpack_require__(15299);
// EXTERNAL MODULE: ./src/github/session/identity.ts
var identity = __webpack_require__(82972);
// EXTERNAL MODULE: ./src/loopfile/document/text.ts
var document_text = __webpack_require__(66501);
// EXTERNAL MODULE: ./src/loopfile/read-file.ts
var read_file = __webpack_require__(79777);
// EXTERNAL MODULE: ./src/scaffold/project.ts
var project = __webpack_require__(29467);
// EXTERNAL MODULE: ./src/scaffold/workflow/action-source.ts
var action_source = __webpack_require__(29574);
// EXTERNAL MODULE: ./src/scaffold/workflow/design.ts
var workflow_design = __webpack_require__(65786);
// EXTERNAL MODULE: ./src/scaffold/workflow/header.ts
var header = __webpack_require__(96541);
// EXTERNAL MODULE: ./src/loopfile/graph.ts
var graph = __webpack_require__(65728);
// EXTERNAL MODULE: ./src/scaffold/workflow/events.ts
var events = __webpack_require__(23233);
// EXTERNAL MODULE: ./src/scaffold/workflow/needs.ts
var needs = __webpack_require__(67775);
// EXTERNAL MODULE: ./src/process/environment.ts
var environment = __webpack_require__(69304);
// EXTERNAL MODULE: ./src/scaffold/workflow/yaml.ts
var yaml = __webpack_require__(86411);
;// CONCATENATED MODULE: ./src/scaffold/workflow/steps.ts





/** With a vendored action the project is checked out beside it, so that no agent can change it. */
const WORK_DIR = 'work';
const RUNNER = 'ubuntu-latest';
/** Where a repository can limit who gets the secrets. GitHub creates it on first use. */
const ENVIRONMENT = 'loopseal';
const secret = (name) => (0,yaml/* expression */.dn)(`secrets.${name}`);
function secretVariables(loop) {
    const names = (0,needs/* secretsOf */.Fj)(loop);
    return names.length > 0
        ? Object.fromEntries(names.map((name) => [name, secret(name)]))
        : undefined;
}
const actionOf = ({ uses }) => uses ?? `./${action_source/* VENDOR_DIR */.t9}`;
function permissionsOf(grants) {
    return Object.fromEntries(grants.map(({ scope, access, reason }) => [scope, (0,yaml/* noted */.ZT)(access, reason)]));
}
function workingDirectory({ uses, prefix }) {
    return literal(`${uses ? '' : `${WORK_DIR}/`}${prefix}`.replace(/\/$/, '')) || undefined;
}
function checkOut(name, inputs) {
    const uses = (0,yaml/* noted */.ZT)('actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd', 'v6.0.2');
    return { name, uses, with: { ...inputs, 'persist-credentials': false } };
}
function refOf(side, { pullRequests, others }) {
    return pullRequests
        ? (0,yaml/* expression */.dn)(`github.event.pull_request.${side}.sha${others ? ' || github.sha' : ''}`)
        : undefined;
}
/** From the base, because a pull request's own copy of the action is code that nobody has reviewed. */
function checkOutAction({ uses }, reach) {
    if (uses)
        return [];
    const inputs = {
        ref: refOf('base', reach),
        'sparse-checkout': `/${action_source/* VENDOR_DIR */.t9}/`,
        'sparse-checkout-cone-mode': false,
    };
    return [checkOut(`Check out loopseal${reach.pullRequests ? ' from the base' : ''}`, inputs)];
}
function checkOutWork({ uses }, reach) {
    return checkOut('Check out the work', {
        ref: refOf('head', reach),
        path: uses ? undefined : WORK_DIR,
    });
}
function installTools({ loop, setup }) {
    const tests = loop.nodes.flatMap((node) => (node.role === 'tester' ? (node.run ?? []) : []));
    const lines = (0,needs/* installsOf */.Ur)(loop, setup ? [setup.run, ...tests] : tests);
    return lines.length > 0
        ? [{ name: 'Install the agents and tools', run: `${lines.join('\n')}\n` }]
        : [];
}
function setUp(blueprint) {
    if (!blueprint.setup)
        return [];
    const { run, env } = blueprint.setup;
    const variables = Object.entries(env).map(([key, value]) => {
        const name = (0,needs/* secretIn */.u7)(value);
        return [key, name ? secret(name) : (0,environment/* referencedName */.r)(value) ? undefined : literal(value)];
    });
    return [
        {
            name: 'Set up the project',
            'working-directory': workingDirectory(blueprint),
            run: literal(run),
            env: variables.length > 0 ? Object.fromEntries(variables) : undefined,
        },
    ];
}
/** Text from the loopfile must not become an expression, which could read any secret. */
function literal(text) {
    if (!text.includes('${{'))
        return text;
    throw new refusal/* Refusal */.P('expression', `GitHub would evaluate the \${{ in "${text}". Read the value from a variable instead, as $NAME in an \`env\`.`);
}

;// CONCATENATED MODULE: ./src/scaffold/workflow/loop-workflow.ts






const USUAL_MINUTES = 50;
/** The longest that leaves time to save before a hosted job is killed. */
const MOST_MINUTES = 340;
const SPARE_MINUTES = 10;
/** A pull request may spend this many whole runs, over all its pushes. */
const RUNS_PER_PULL_REQUEST = 4;
const UNTRUSTED_TRIGGER = "zizmor: ignore[dangerous-triggers] workflow_run runs only the default branch's code here";
/** @param stepPerWave Gives each wave a step of its own. */
function loopWorkflow(blueprint, design, stepPerWave = false) {
    const { loop, prefix } = blueprint;
    const { reach, grants } = design;
    const on = (0,events/* eventsOf */.XL)(loop, prefix);
    const text = (0,yaml/* workflowText */.LS)({
        name: (0,events/* workflowName */.tv)(loop.name),
        on,
        permissions: {},
        concurrency: {
            group: `${(0,yaml/* expression */.dn)('github.workflow')}-${(0,yaml/* expression */.dn)('github.ref')}`,
            // Only on a pull request does a newer run make the older one pointless.
            'cancel-in-progress': reach.pullRequests && (!reach.others || (0,yaml/* expression */.dn)("github.event_name == 'pull_request'")),
        },
        jobs: {
            loop: loopJob(blueprint, design, stepPerWave ? wavesOf(loop) : 1),
            publish: grants.publish && publishJob(blueprint, design, grants.publish),
        },
    });
    return on.workflow_run ? text.replace(/^on:$/m, `on: # ${UNTRUSTED_TRIGGER}`) : text;
}
const wavesOf = ({ nodes }) => Math.max(...[...(0,graph/* graphOf */.cQ)(nodes).values()].map(({ wave }) => wave)) + 1;
function minutesFor({ rails }) {
    return Math.min(Math.ceil(rails.maxWallMinutes ?? USUAL_MINUTES - 5) + 5, MOST_MINUTES);
}
function loopJob(blueprint, design, waves) {
    const { loop } = blueprint;
    const { reach, grants } = design;
    const ids = waves === 1 ? ['loop'] : Array.from({ length: waves }, (_, index) => `wave-${index + 1}`);
    const runs = ids.map((id, index) => {
        const isLast = index === waves - 1;
        return {
            name: waves === 1 ? 'Run the loop' : `Wave ${index + 1}${isLast ? ', and on to the end' : ''}`,
            id,
            if: index === 0 ? undefined : (0,yaml/* expression */.dn)(`steps.wave-${index}.outputs.cause == 'max-waves'`),
            uses: actionOf(blueprint),
            with: { ...runInputs(blueprint, design), 'max-waves': isLast ? undefined : 1 },
            env: secretVariables(loop),
        };
    });
    const lastResult = ids
        .map((id) => `steps.${id}.outputs.result`)
        .reverse()
        .join(' || ');
    return {
        if: (0,events/* conditionOf */.rI)(loop),
        'runs-on': RUNNER,
        'timeout-minutes': minutesFor(loop) + SPARE_MINUTES,
        environment: ENVIRONMENT,
        permissions: permissionsOf(grants.loop),
        outputs: grants.publish && { result: (0,yaml/* expression */.dn)(lastResult) },
        steps: [
            ...checkOutAction(blueprint, reach),
            checkOutWork(blueprint, reach),
            ...installTools(blueprint),
            ...setUp(blueprint),
            ...runs,
        ],
    };
}
function runInputs(blueprint, { reach, grants }) {
    const { loop, loopfile } = blueprint;
    const hasForm = reach.others && Object.keys(loop.inputs).length > 0;
    return {
        'working-directory': workingDirectory(blueprint),
        loopfile: literal(loopfile),
        inputs: hasForm ? (0,yaml/* expression */.dn)('toJSON(inputs)') : undefined,
        ...(grants.publish && { check: false, comment: false, 'fail-on': 'never' }),
        'pr-budget-usd': reach.pullRequests
            ? RUNS_PER_PULL_REQUEST * loop.rails.maxCostUsd || undefined
            : undefined,
        'time-limit-minutes': minutesFor(loop),
        'ledger-key': secret(needs/* LEDGER_KEY */.i8),
    };
}
/** Runs none of the repository's code and restores no cache, so it can hold a token that writes. */
function publishJob(blueprint, design, grants) {
    const inputs = {
        command: 'publish',
        result: (0,yaml/* expression */.dn)('needs.loop.outputs.result'),
        deliver: deliverInput(design),
        'ledger-key': secret(needs/* LEDGER_KEY */.i8),
    };
    return {
        needs: 'loop',
        if: (0,yaml/* expression */.dn)("always() && needs.loop.result != 'skipped'"),
        'runs-on': RUNNER,
        'timeout-minutes': 10,
        environment: ENVIRONMENT,
        permissions: permissionsOf(grants),
        steps: [
            ...checkOutAction(blueprint, design.reach),
            { name: 'Report and deliver', uses: actionOf(blueprint), with: inputs },
        ],
    };
}
function deliverInput(design) {
    const [first, second] = (0,workflow_design/* deliveriesOf */.K)(design);
    return first && second
        ? (0,yaml/* expression */.dn)(`github.event_name == 'pull_request' && '${first}' || '${second}'`)
        : first;
}

// EXTERNAL MODULE: ./src/scaffold/workflow/schedule.ts
var workflow_schedule = __webpack_require__(10393);
;// CONCATENATED MODULE: ./src/scaffold/workflow/queue-workflow.ts






/** Plans the night, runs its items on a matrix, and writes the digest. Each item runs its own set-up. */
function queueWorkflow(blueprint) {
    const { loop, loopfile, prefix } = blueprint;
    const schedule = (0,workflow_schedule/* schedulesOf */.w)(loop).map((cron) => ({ cron }));
    const checkout = checkOut('Check out the project', {});
    const step = (name, command, more) => ({
        name,
        id: command,
        uses: actionOf(blueprint),
        with: {
            command,
            'working-directory': literal(prefix.replace(/\/$/, '')) || undefined,
            loopfile: literal(loopfile),
            ...more,
        },
    });
    const work = step('Work through the items', 'queue', {
        item: (0,yaml/* expression */.dn)('matrix.item'),
        'fail-on': 'error',
        'ledger-key': secret(needs/* LEDGER_KEY */.i8),
    });
    return (0,yaml/* workflowText */.LS)({
        name: (0,events/* workflowName */.tv)(loop.name),
        on: { schedule: schedule.length > 0 ? schedule : undefined, workflow_dispatch: null },
        permissions: {},
        concurrency: { group: (0,yaml/* expression */.dn)('github.workflow'), 'cancel-in-progress': false },
        jobs: {
            plan: {
                'runs-on': RUNNER,
                'timeout-minutes': 15,
                permissions: permissionsOf(workflow_design/* QUEUE_GRANTS */.iH.plan),
                outputs: { matrix: (0,yaml/* expression */.dn)('steps.queue-plan.outputs.matrix') },
                steps: [checkout, step('Plan the night', 'queue-plan')],
            },
            work: {
                name: (0,yaml/* expression */.dn)('matrix.name'),
                needs: 'plan',
                if: (0,yaml/* noted */.ZT)((0,yaml/* expression */.dn)(`contains(needs.plan.outputs.matrix, '"item"')`), 'GitHub refuses an empty matrix'),
                'runs-on': RUNNER,
                'timeout-minutes': 360,
                environment: ENVIRONMENT,
                permissions: permissionsOf(workflow_design/* QUEUE_GRANTS */.iH.work),
                strategy: {
                    'fail-fast': false,
                    'max-parallel': 20,
                    matrix: (0,yaml/* expression */.dn)('fromJSON(needs.plan.outputs.matrix)'),
                },
                steps: [checkout, ...installTools(blueprint), { ...work, env: secretVariables(loop) }],
            },
            triage: {
                needs: ['plan', 'work'],
                if: (0,yaml/* expression */.dn)("always() && needs.plan.result == 'success'"),
                'runs-on': RUNNER,
                'timeout-minutes': 30,
                permissions: permissionsOf(workflow_design/* QUEUE_GRANTS */.iH.triage),
                steps: [checkout, step('Write the digest', 'triage')],
            },
        },
    });
}

;// CONCATENATED MODULE: ./src/scaffold/workflow/responder.ts


/** One for the whole repository: it re-runs whichever loop's workflow run a comment answers. */
function responderWorkflow(blueprint, grants) {
    return (0,yaml/* workflowText */.LS)({
        name: 'loopseal respond',
        on: { issue_comment: { types: ['created'] } },
        permissions: {},
        // In a shared group, a later comment would cancel a waiting answer.
        concurrency: {
            group: `${(0,yaml/* expression */.dn)('github.workflow')}-${(0,yaml/* expression */.dn)('github.event.comment.id')}`,
        },
        jobs: {
            respond: {
                if: (0,yaml/* expression */.dn)("github.event.issue.pull_request && !github.event.issue.draft && contains(github.event.comment.body, '/loopseal')"),
                'runs-on': RUNNER,
                'timeout-minutes': 10,
                permissions: permissionsOf(grants),
                steps: [
                    ...checkOutAction(blueprint, { pullRequests: false, others: true }),
                    { name: 'Pass the answer on', uses: actionOf(blueprint), with: { command: 'respond' } },
                ],
            },
        },
    });
}

;// CONCATENATED MODULE: ./src/scaffold/workflow/generate.ts












const WORKFLOWS = '.github/workflows';
/** Named after the loopfile's path, so that each loop has one and a renamed loop keeps it. */
function workflowPath({ root, prefix }, loopfile) {
    const stem = (0,external_node_path_.basename)(loopfile)
        .replace(/\.\w+$/, '')
        .replace(/^loop(seal|rail)\b/, '');
    return (0,external_node_path_.join)(root, WORKFLOWS, `${(0,identity/* slugOf */.tF)(`loopseal ${prefix} ${stem}`)}.yml`);
}
/** The flags that were typed, over those that made the workflow last time. */
async function settledFlags(site, loopfile, typed = {}) {
    const recorded = (0,header/* recordedFlags */.kR)((0,document_text/* cleanText */.X5)((await (0,read_file/* diskReader */.l)(site.root)(workflowPath(site, loopfile))) ?? ''));
    const { uses, vendor } = typed.uses !== undefined || typed.vendor ? typed : recorded;
    return {
        uses,
        vendor,
        deliver: typed.deliver ?? recorded.deliver,
        steps: typed.steps ?? recorded.steps,
        queue: typed.queue ?? recorded.queue,
    };
}
function generateWorkflows({ loop, path }, site, flags) {
    if (flags.queue && (flags.steps || flags.deliver)) {
        throw new refusal/* Refusal */.P('usage', "--steps and --deliver shape one run, and this is a queue's workflow. Leave them out, or add --no-queue.");
    }
    const uses = (0,action_source/* publishedAction */.lX)(flags);
    const blueprint = {
        loop,
        loopfile: path,
        prefix: site.prefix,
        uses,
        setup: setupOf(loop, site),
    };
    const design = flags.queue ? undefined : (0,workflow_design/* designOf */.et)(loop, flags.deliver);
    const own = design ? loopWorkflow(blueprint, design, flags.steps) : queueWorkflow(blueprint);
    const files = [{ path: workflowPath(site, path), content: (0,header/* withHeader */.wf)(own, flags) }];
    if (design?.grants.respond) {
        const content = (0,header/* withHeader */.wf)(responderWorkflow(blueprint, design.grants.respond), {});
        files.push({ path: (0,external_node_path_.join)(site.root, WORKFLOWS, 'loopseal-respond.yml'), content });
    }
    const workflows = files.map((file) => ({ ...file, isOurs: header/* isUnedited */.hf }));
    return { workflows, action: uses ? [] : (0,action_source/* vendoredAction */.q)(site.root), uses, design };
}
/** A runner's checkout is always fresh, so its testers need a set-up even if the loopfile has none. */
function setupOf({ setup, nodes }, { cwd }) {
    if (setup)
        return setup;
    const detected = (0,project/* detectCommands */._)(cwd);
    const tool = detected?.test.split(' ')[0];
    const isUsed = nodes.some((node) => node.role === 'tester' && node.run?.split(' ')[0] === tool);
    return isUsed && detected?.setup ? { run: detected.setup, env: {} } : undefined;
}


/***/ }),

/***/ 96541:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hf: () => (/* binding */ isUnedited),
/* harmony export */   kR: () => (/* binding */ recordedFlags),
/* harmony export */   wf: () => (/* binding */ withHeader)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20011);
/* harmony import */ var _design_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65786);
// A generated workflow begins with the flags that made it, so that they need not be typed again,
// and a checksum, which tells a file that is merely out of date from one that somebody has edited.



const HEADER = /^# Generated by `loopseal workflow(.*)`\.\n#.* Checksum: (\w+)\n/;
const OPTIONS = {
    uses: { type: 'string' },
    vendor: { type: 'boolean' },
    deliver: { type: 'string' },
    steps: { type: 'boolean' },
    queue: { type: 'boolean' },
};
const checksum = (body) => (0,_text_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .s)(body).slice(0, 12);
function withHeader(body, flags) {
    const typed = Object.keys(OPTIONS).map((name) => {
        const value = flags[name];
        return value ? ` --${name}${value === true ? '' : ` ${value}`}` : '';
    });
    return [
        `# Generated by \`loopseal workflow${typed.join('')}\`.`,
        `# You may edit it. After that, only --force replaces it. Checksum: ${checksum(body)}`,
        body,
    ].join('\n');
}
function isUnedited(text) {
    const [header = '', , recorded] = HEADER.exec(text) ?? [];
    return recorded === checksum(text.slice(header.length));
}
function recordedFlags(text) {
    const args = HEADER.exec(text)?.[1]?.split(' ') ?? [];
    const { uses, vendor, deliver, steps, queue } = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.parseArgs)({
        args,
        options: OPTIONS,
        strict: false,
    }).values;
    return {
        uses: typeof uses === 'string' ? uses : undefined,
        vendor: vendor === true,
        deliver: _design_js__WEBPACK_IMPORTED_MODULE_2__/* .DELIVERIES */ .rV.find((known) => known === deliver),
        steps: steps === true,
        queue: queue === true,
    };
}


/***/ }),

/***/ 67775:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fj: () => (/* binding */ secretsOf),
/* harmony export */   Ur: () => (/* binding */ installsOf),
/* harmony export */   i8: () => (/* binding */ LEDGER_KEY),
/* harmony export */   q0: () => (/* binding */ asksPeople),
/* harmony export */   u7: () => (/* binding */ secretIn)
/* harmony export */ });
/* harmony import */ var _agents_cli_facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87140);
/* harmony import */ var _agents_facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28977);
/* harmony import */ var _process_environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69304);
/* harmony import */ var _run_environments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12923);
// What a loop needs of the job that runs it.




const LEDGER_KEY = 'LOOPSEAL_LEDGER_KEY';
const ON_EVERY_RUNNER = /^(PATH|HOME|USER|SHELL|LANG|TMPDIR|PWD|CI|(GITHUB|RUNNER)_\w+)$/;
/** For the package managers that GitHub's runners lack. */
const TOOL_INSTALLS = {
    pnpm: 'corepack enable',
    yarn: 'corepack enable',
    bun: 'npm install -g bun',
    uv: 'pipx install uv',
    poetry: 'pipx install poetry',
};
const ALLOW_SANDBOX = [
    "# Ubuntu's default keeps Codex's sandbox from starting.",
    'sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0',
];
const unique = (items) => [...new Set(items)];
/** Every agent counts, since a fallback, a tool or a generated graph may call one that no node names. */
function secretsOf(loop) {
    const keys = Object.values(loop.agents).flatMap((agent) => keyOf(agent) ?? []);
    const named = (0,_run_environments_js__WEBPACK_IMPORTED_MODULE_3__/* .declaredEnvs */ .BJ)(loop).flatMap((env) => Object.values(env).flatMap((value) => secretIn(value) ?? []));
    return unique([...keys, ...named]);
}
/** An agent whose own `env` sets its key needs whatever that reads instead. */
function keyOf(agent) {
    const key = (0,_agents_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .keyVariableOf */ .R)(agent);
    const alternatives = (0,_agents_cli_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .isCli */ .rN)(agent.adapter)
        ? _agents_cli_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .AGENT_CLIS */ .iU[agent.adapter].keyVariables
        : [];
    return [key, ...alternatives].some((name) => name && name in agent.env) ? undefined : key;
}
/** The secret that a value in an `env` reads. */
function secretIn(value) {
    const name = (0,_process_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .referencedName */ .r)(value);
    return name === undefined || ON_EVERY_RUNNER.test(name) ? undefined : name;
}
/** Lines of shell that install the agents, and the tools that `commands` start with. */
function installsOf(loop, commands) {
    const adapters = Object.values(loop.agents).map(({ adapter }) => adapter);
    const tools = Object.entries(TOOL_INSTALLS).filter(([tool]) => commands.some((run) => run.startsWith(`${tool} `)));
    return unique([
        ...adapters.filter(_agents_cli_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .isCli */ .rN).map((adapter) => (0,_agents_cli_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .installCommand */ .Je)(_agents_cli_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .AGENT_CLIS */ .iU[adapter])),
        ...(adapters.includes('codex') ? ALLOW_SANDBOX : []),
        ...tools.map(([, install]) => install),
    ]);
}
function asksPeople({ nodes, guards }) {
    return guards.onProtectedChange === 'gate' || nodes.some(({ role }) => role === 'gate');
}


/***/ }),

/***/ 10393:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ schedulesOf)
/* harmony export */ });
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15299);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98488);


const GITHUB_LEAST_MINUTES = 5;
/** GitHub drops scheduled runs most often on the hour. */
const OFF_PEAK_MINUTE = 17;
/** The loop's `cron` and `interval` triggers as cron expressions. */
function schedulesOf({ triggers }, leastMinutes = GITHUB_LEAST_MINUTES) {
    return triggers.flatMap((trigger) => {
        if (trigger.kind === 'cron')
            return trigger.expression;
        return trigger.kind === 'interval' ? cronEvery(trigger.seconds, leastMinutes) : [];
    });
}
function cronEvery(seconds, leastMinutes) {
    const [minutes, hours] = [seconds / 60, seconds / 3600];
    const divides = (part, whole) => Number.isInteger(part) && part < whole && whole % part === 0;
    if (minutes >= leastMinutes && divides(minutes, 60))
        return `*/${minutes} * * * *`;
    if (divides(hours, 24))
        return `${OFF_PEAK_MINUTE} */${hours} * * *`;
    if (hours === 24)
        return `${OFF_PEAK_MINUTE} 2 * * *`;
    if (hours === 7 * 24)
        return `${OFF_PEAK_MINUTE} 2 * * 1`;
    throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('unschedulable', `A schedule cannot fire every ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(seconds * 1000)}. Use ${leastMinutes} minutes or more that divide an hour or a day, or 7d, or a \`cron\` trigger. \`loopseal watch\` keeps any interval.`);
}


/***/ }),

/***/ 86411:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LS: () => (/* binding */ workflowText),
/* harmony export */   ZT: () => (/* binding */ noted),
/* harmony export */   dn: () => (/* binding */ expression)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);

/** A value with a comment after it. */
function noted(value, comment) {
    return Object.assign(new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Scalar */ .X5(value), { comment: ` ${comment}` });
}
const expression = (source) => `\${{ ${source} }}`;
/** Leaves out what is undefined, and puts a blank line before each top-level key and each job. */
function workflowText(workflow) {
    const document = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Document */ .yo(workflow, { aliasDuplicateObjects: false });
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
        Pair(index, { key }, ancestors) {
            const isJob = ancestors.length === 4 && String(ancestors[2].key) === 'jobs';
            if (index !== 0 && (ancestors.length === 2 || isJob))
                key.spaceBefore = true;
        },
        Seq(_, list) {
            list.flow = list.items.every((item) => item instanceof yaml__WEBPACK_IMPORTED_MODULE_0__/* .Scalar */ .X5);
        },
    });
    return document.toString({
        lineWidth: 0,
        singleQuote: true,
        nullStr: '',
        flowCollectionPadding: false,
    });
}


/***/ }),

/***/ 20011:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ fingerprint),
/* harmony export */   s: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

function sha256(text) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex');
}
/** A short, stable name for some plain data. */
function fingerprint(...parts) {
    return sha256(JSON.stringify(parts)).slice(0, 20);
}


/***/ }),

/***/ 98488:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: () => (/* binding */ shortHash),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   dR: () => (/* binding */ usd),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   pg: () => (/* binding */ shortList)
/* harmony export */ });
function usd(amount) {
    return `$${amount.toFixed(amount > 0 && amount < 0.01 ? 4 : 2)}`;
}
function duration(ms) {
    if (ms < 1000)
        return `${Math.round(ms)}ms`;
    if (ms < 60_000)
        return `${(ms / 1000).toFixed(1)}s`;
    const minutes = Math.floor(ms / 60_000);
    if (minutes < 60)
        return `${minutes}m ${Math.floor(ms / 1000) % 60}s`;
    return `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}
function plural(count, noun, nouns = `${noun}s`) {
    return `${count} ${count === 1 ? noun : nouns}`;
}
/** `a, b, c and 4 more` */
function shortList(items, max = 8) {
    const shown = items.slice(0, max).join(', ');
    return items.length > max ? `${shown} and ${items.length - max} more` : shown;
}
const shortHash = (hash) => hash.slice(0, 12);


/***/ }),

/***/ 23377:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   qy: () => (/* binding */ omission),
/* harmony export */   xv: () => (/* binding */ truncate)
/* harmony export */ });
const encoder = new TextEncoder();
const decoder = new TextDecoder();
const isContinuation = (byte) => ((byte ?? 0) & 0xc0) === 0x80;
const omission = (bytes) => `\n[… ${bytes} bytes left out …]\n`;
/**
 * Cuts the middle out of `text`, so that it fits `maxBytes` of UTF-8 together with the note that
 * says how much is missing. `headShare` is the part of the room that goes to the beginning.
 */
function truncate(text, maxBytes, headShare = 0.5) {
    const bytes = encoder.encode(text);
    if (bytes.length <= maxBytes)
        return text;
    const room = Math.max(0, maxBytes - encoder.encode(omission(bytes.length)).length);
    let headEnd = Math.floor(room * headShare);
    let tailStart = bytes.length - (room - headEnd);
    while (isContinuation(bytes[headEnd]))
        headEnd--;
    while (isContinuation(bytes[tailStart]))
        tailStart++;
    const [head, tail] = [bytes.subarray(0, headEnd), bytes.subarray(tailStart)];
    return decoder.decode(head) + omission(tailStart - headEnd) + decoder.decode(tail);
}
/** The text on one line of at most `maxLength` characters. */
function oneLine(text, maxLength = 200) {
    const line = text.replace(/\s+/g, ' ').trim();
    if (line.length <= maxLength)
        return line;
    return `${line.slice(0, maxLength - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}


/***/ }),

/***/ 3133:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Z: () => (/* binding */ textToField),
/* harmony export */   KY: () => (/* binding */ joinFields),
/* harmony export */   TU: () => (/* binding */ Git),
/* harmony export */   lq: () => (/* binding */ fieldToText),
/* harmony export */   tv: () => (/* binding */ gitFailure)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15299);
/* harmony import */ var _errors_system_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78710);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23377);





const TIMEOUT_MS = 15 * 60_000;
/** Runs git in one place with one environment. */
class Git {
    cwd;
    env;
    constructor(cwd, env) {
        this.cwd = cwd;
        this.env = env;
    }
    with(env, cwd = this.cwd) {
        return new Git(cwd, { ...this.env, ...env });
    }
    async text(args, options) {
        return (await this.run(args, options)).stdout.toString().replace(/\n$/, '');
    }
    /** The fields of `-z` output, one character for each byte, since a path need not be UTF-8. */
    async fields(args, options) {
        return (await this.run(args, options)).stdout.toString('latin1').split('\0').slice(0, -1);
    }
    async run(args, { input, env, allow = [], maxBytes = Infinity } = {}) {
        // Detached, so that Ctrl-C lets a snapshot finish.
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', args, {
            cwd: this.cwd,
            env: { ...this.env, ...env, LC_ALL: 'C' },
            detached: true,
        });
        const deadline = setTimeout(() => child.kill(), TIMEOUT_MS);
        const chunks = [];
        let [size, stderr] = [0, ''];
        child.stdout.on('data', (chunk) => {
            if (size < maxBytes)
                chunks.push(chunk);
            size += chunk.length;
        });
        child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
        child.stdin.on('error', () => undefined).end(input);
        const [code] = (await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'close')
            .catch((error) => {
            throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('git-missing', `Could not start git in ${this.cwd} (${(0,_errors_system_js__WEBPACK_IMPORTED_MODULE_3__/* .errorMessage */ .gJ)(error)}). Check that the folder exists, and that git 2.38 or later is on PATH.`);
        })
            .finally(() => clearTimeout(deadline)));
        if (code === null || (code !== 0 && !allow.includes(code)))
            throw gitFailure(args, stderr);
        const stdout = Buffer.concat(chunks, Math.min(size, maxBytes));
        return { code, stdout, stderr, omittedBytes: size - stdout.length };
    }
}
function gitFailure(args, stderr) {
    const problem = `git ${args[0] ?? ''} failed: ${(0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(stderr, 600)}`;
    return /No space left|Disk quota|File too large/.test(stderr)
        ? new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('disk-full', `The disk is full (${problem}). Free some space, then try again.`)
        : new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('git-failed', `${problem}. Fix that in the repository, then try again.`);
}
/** The input for a `-z --stdin` command, from what `fields` returned. */
const joinFields = (fields) => Buffer.from(fields.map((field) => `${field}\0`).join(''), 'latin1');
const fieldToText = (field) => Buffer.from(field, 'latin1').toString();
const textToField = (text) => Buffer.from(text).toString('latin1');


/***/ }),

/***/ 34969:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W1: () => (/* binding */ findRepository),
/* harmony export */   _K: () => (/* binding */ gitEnvironment),
/* harmony export */   g7: () => (/* binding */ treeOf),
/* harmony export */   to: () => (/* binding */ forkPointTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15299);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3133);



/** Git's view of the environment: no credential, and none of the GIT_DIR that a hook would pass on. */
function gitEnvironment(env) {
    const needed = /^(PATH|HOME|TMPDIR|XDG_CONFIG_HOME|GIT_EXEC_PATH|GIT_CEILING_DIRECTORIES|GIT_CONFIG_(GLOBAL|SYSTEM|NOSYSTEM))$/;
    return Object.fromEntries(Object.entries(env).filter(([name]) => needed.test(name)));
}
/** The repository that tracks `cwd`. A folder that a repository ignores is not part of it. */
async function findRepository(cwd, env) {
    const git = new _git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .TU((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(cwd), gitEnvironment(env));
    const args = [
        'rev-parse',
        '--path-format=absolute',
        '--show-toplevel',
        '--show-prefix',
        '--git-dir',
        '--git-common-dir',
        '--show-object-format',
    ];
    const { code, stdout, stderr } = await git.run(args, { allow: [128] });
    if (code !== 0) {
        if (stderr.includes('not a git repository'))
            return undefined;
        throw (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .gitFailure */ .tv)(args, stderr);
    }
    const [root = '', prefix = '', gitDir = '', commonDir = '', objectFormat = ''] = stdout
        .toString()
        .split('\n');
    if (prefix && (await git.run(['check-ignore', '-q', git.cwd], { allow: [1] })).code === 0)
        return undefined;
    return { git: git.with({}, root), root, prefix, gitDir, commonDir, objectFormat };
}
/** The tree of a commit, or undefined if there is no such commit. */
async function treeOf(repository, revision) {
    const args = ['rev-parse', '--verify', '-q', '--end-of-options', `${revision}^{tree}`];
    return (await repository.git.text(args, { allow: [1] })) || undefined;
}
/** The tree at which HEAD left `base`, so that later work on `base` is not part of the change. */
async function forkPointTree(repository, base) {
    const tree = repository && (await treeOf(repository, base));
    if (!repository || !tree) {
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('unknown-base', `There is no commit "${base}" here to compare with. Name a branch, a tag or a commit, and fetch it first if the clone is shallow.`);
    }
    const fork = await repository.git.text(['merge-base', '--end-of-options', base, 'HEAD'], {
        allow: [1, 128],
    });
    return (fork ? await treeOf(repository, fork) : undefined) ?? tree;
}


/***/ })

};
