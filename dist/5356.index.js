export const id = 5356;
export const ids = [1916,5356];
export const modules = {

/***/ 21916:
/***/ (function (__unused_webpack_module, exports) {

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

/***/ 87140:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Je: () => (/* binding */ installCommand),
/* harmony export */   iU: () => (/* binding */ AGENT_CLIS),
/* harmony export */   rN: () => (/* binding */ isCli),
/* harmony export */   tl: () => (/* binding */ opencodeFacts)
/* harmony export */ });
/* harmony import */ var _providers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97120);

const AGENT_CLIS = {
    'claude-code': {
        title: 'Claude Code',
        binary: 'claude',
        npmPackage: '@anthropic-ai/claude-code',
        version: '2.1.358',
        provider: 'anthropic',
        keyVariables: [
            'ANTHROPIC_API_KEY',
            'CLAUDE_CODE_OAUTH_TOKEN',
            'ANTHROPIC_AUTH_TOKEN',
            'CLAUDE_CODE_USE_BEDROCK',
            'CLAUDE_CODE_USE_VERTEX',
            'CLAUDE_CODE_USE_FOUNDRY',
            'CLAUDE_CODE_USE_MANTLE',
            'CLAUDE_CODE_USE_ANTHROPIC_AWS',
            'CLAUDE_CODE_USE_ANTHROPIC_GOOGLE_CLOUD',
        ],
        loginCommand: 'claude',
        loginFiles: {
            variable: 'CLAUDE_CONFIG_DIR',
            defaultFolder: '.claude',
            names: ['.credentials.json', 'settings.json', '../.claude.json'],
        },
        presets: {
            'read-only': 'Reads and searches files, and reads git',
            safe: 'Also edits files in the workspace',
            standard: 'Also runs any command; no web tools',
            full: 'Every tool, with no checks',
        },
    },
    codex: {
        title: 'Codex',
        binary: 'codex',
        npmPackage: '@openai/codex',
        version: '0.177.3',
        provider: 'openai',
        keyVariables: ['OPENAI_API_KEY', 'CODEX_API_KEY', 'CODEX_ACCESS_TOKEN'],
        loginCommand: 'codex login',
        loginFiles: {
            variable: 'CODEX_HOME',
            defaultFolder: '.codex',
            names: ['auth.json', 'config.toml'],
        },
        presets: {
            'read-only': 'Runs commands in a sandbox that cannot write or reach the network',
            safe: 'Its workspace sandbox: edits and commands, no network',
            standard: 'The workspace sandbox, with the network',
            full: 'No sandbox',
        },
    },
    gemini: {
        title: 'Gemini CLI',
        binary: 'gemini',
        npmPackage: '@google/gemini-cli',
        version: '0.72.0',
        provider: 'google',
        keyVariables: [
            'GEMINI_API_KEY',
            'GOOGLE_API_KEY',
            'GOOGLE_GENAI_USE_VERTEXAI',
            'GOOGLE_GENAI_USE_GCA',
        ],
        loginCommand: 'gemini',
        loginFiles: {
            variable: 'GEMINI_CLI_HOME',
            defaultFolder: '.',
            names: ['.gemini/oauth_creds.json', '.gemini/settings.json', '.gemini/.env'],
        },
        presets: {
            'read-only': 'Reads and searches files; the prompt carries the diff',
            safe: 'Also edits files in the workspace',
            standard: 'Also runs any command; no web tools',
            full: 'Every tool, with no checks',
        },
    },
    opencode: {
        title: 'opencode',
        binary: 'opencode',
        npmPackage: 'opencode-ai',
        version: '1.19.5',
        provider: 'other',
        keyIsOptional: true,
        keyVariables: ['OPENCODE_API_KEY'],
        loginCommand: 'opencode auth login',
        loginFiles: {
            variable: 'XDG_DATA_HOME',
            defaultFolder: '.local/share',
            names: ['opencode/auth.json', '../../.config/opencode'],
        },
        presets: {
            'read-only': 'Reads and searches files; the prompt carries the diff',
            safe: 'Also edits files in the workspace',
            standard: 'Also runs any command; no web tools',
            full: 'Every tool, with no checks',
        },
    },
    'copilot-cli': {
        title: 'Copilot CLI',
        binary: 'copilot',
        npmPackage: '@github/copilot',
        version: '1.0.102',
        provider: 'copilot',
        keyVariables: ['COPILOT_GITHUB_TOKEN', 'COPILOT_PROVIDER_BASE_URL'],
        loginCommand: 'copilot login',
        loginFiles: {
            variable: 'COPILOT_HOME',
            defaultFolder: '.copilot',
            names: ['config.json', '../.config/gh/hosts.yml'],
        },
        presets: {
            'read-only': 'Reads and searches files, and reads git',
            safe: 'Also edits files in the workspace',
            standard: 'Also runs any command',
            full: 'Every tool, path and URL, with no checks',
        },
    },
};
const isCli = (adapter) => Object.hasOwn(AGENT_CLIS, adapter);
/** Providers that only opencode knows, and whose credentials they take. */
const CLOUDS = {
    'amazon-bedrock': 'anthropic',
    'google-vertex': 'google',
    'google-vertex-anthropic': 'google',
    azure: 'openai',
};
/** opencode serves many providers, and is given the credentials of the one that its model names. */
function opencodeFacts({ model }) {
    const facts = AGENT_CLIS.opencode;
    if (!model)
        return { ...facts, mayAlsoUse: ['anthropic', 'openai', 'google'] };
    const { host } = (0,_providers_js__WEBPACK_IMPORTED_MODULE_0__/* .splitModel */ .I)(model);
    if (!host || host === 'ollama') {
        const [prefix = ''] = model.split('/');
        return { ...facts, provider: CLOUDS[prefix] ?? facts.provider };
    }
    const { credentials, keyVariable } = _providers_js__WEBPACK_IMPORTED_MODULE_0__/* .HOSTS */ .k[host];
    const usual = host === 'google' ? 'GOOGLE_GENERATIVE_AI_API_KEY' : keyVariable;
    const keyVariables = [usual, keyVariable, 'OPENCODE_CONFIG', 'OPENCODE_CONFIG_CONTENT'];
    return { ...facts, provider: credentials, keyVariables, keyIsOptional: false };
}
const installCommand = ({ npmPackage, version }) => `npm install -g ${npmPackage}@${version}`;


/***/ }),

/***/ 97120:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ splitModel),
/* harmony export */   k: () => (/* binding */ HOSTS)
/* harmony export */ });
const chatHost = (baseUrl, keyVariable, credentials = 'other') => ({
    api: 'chat',
    baseUrl,
    keyVariable,
    credentials,
});
const HOSTS = {
    anthropic: {
        api: 'messages',
        baseUrl: 'https://api.anthropic.com',
        urlVariable: 'ANTHROPIC_BASE_URL',
        keyVariable: 'ANTHROPIC_API_KEY',
        credentials: 'anthropic',
    },
    openai: {
        api: 'responses',
        baseUrl: 'https://api.openai.com/v1',
        urlVariable: 'OPENAI_BASE_URL',
        keyVariable: 'OPENAI_API_KEY',
        credentials: 'openai',
    },
    google: chatHost('https://generativelanguage.googleapis.com/v1beta/openai', 'GEMINI_API_KEY', 'google'),
    openrouter: chatHost('https://openrouter.ai/api/v1', 'OPENROUTER_API_KEY'),
    deepseek: chatHost('https://api.deepseek.com/v1', 'DEEPSEEK_API_KEY'),
    groq: chatHost('https://api.groq.com/openai/v1', 'GROQ_API_KEY'),
    mistral: chatHost('https://api.mistral.ai/v1', 'MISTRAL_API_KEY'),
    xai: chatHost('https://api.x.ai/v1', 'XAI_API_KEY'),
    ollama: { ...chatHost('http://127.0.0.1:11434', 'OLLAMA_API_KEY'), urlVariable: 'OLLAMA_HOST' },
};
const FAMILIES = [
    [/^claude-/, 'anthropic'],
    [/^(gpt-|o\d|codex-)/, 'openai'],
    [/^gemini-/, 'google'],
];
/** Splits `provider/model`. A bare name has a host only if its family gives it away. */
function splitModel(name) {
    const [prefix = '', ...rest] = name.split('/');
    if (rest.length > 0 && Object.hasOwn(HOSTS, prefix)) {
        return { host: prefix, model: rest.join('/') };
    }
    return { host: FAMILIES.find(([family]) => family.test(name))?.[1], model: name };
}


/***/ }),

/***/ 32580:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ commands_doctor)
});

// EXTERNAL MODULE: ./src/errors/system.ts
var system = __webpack_require__(78710);
// EXTERNAL MODULE: ./src/loopfile/load.ts
var load = __webpack_require__(38386);
// EXTERNAL MODULE: ./src/run/environments.ts
var environments = __webpack_require__(12923);
// EXTERNAL MODULE: ./src/text/columns.ts
var columns = __webpack_require__(38528);
// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
// EXTERNAL MODULE: ./src/text/redact.ts
var text_redact = __webpack_require__(53326);
// EXTERNAL MODULE: ./src/scaffold/doctor/checkup.ts
var checkup = __webpack_require__(68153);
// EXTERNAL MODULE: ./src/scaffold/doctor/loop.ts + 1 modules
var doctor_loop = __webpack_require__(40503);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/agents/cli/facts.ts
var cli_facts = __webpack_require__(87140);
// EXTERNAL MODULE: ./src/agents/cli/readiness.ts
var readiness = __webpack_require__(61411);
// EXTERNAL MODULE: ./src/agents/providers.ts
var providers = __webpack_require__(97120);
// EXTERNAL MODULE: ./src/generated/package.ts
var generated_package = __webpack_require__(55037);
// EXTERNAL MODULE: ./src/process/which.ts
var which = __webpack_require__(64848);
// EXTERNAL MODULE: ./src/values/lists.ts
var lists = __webpack_require__(57327);
;// CONCATENATED MODULE: ./src/scaffold/doctor/machine.ts










function examineTools(env, stateDir) {
    const git = (0,which/* which */.K)('git', env);
    return [
        (0,checkup.ok)('loopseal', `${generated_package/* VERSION */.xv}, on Node ${process.versions.node}`),
        git
            ? (0,checkup.ok)('git', git)
            : (0,checkup/* problem */.C)('git', 'not on PATH', 'Install git: a run keeps its snapshots with it.'),
        examineStateDir(stateDir),
    ];
}
function examineStateDir(stateDir) {
    let nearest = stateDir;
    while (!(0,external_node_fs_.existsSync)(nearest))
        nearest = (0,external_node_path_.dirname)(nearest);
    try {
        // The slash makes a file in the way an error.
        (0,external_node_fs_.accessSync)(`${nearest}/`, external_node_fs_.constants.W_OK);
        return (0,checkup.ok)('state', stateDir);
    }
    catch (error) {
        return (0,checkup/* problem */.C)('state', (0,system/* errorMessage */.gJ)(error), 'Make it a folder that you can write to, or choose another with --state-dir.');
    }
}
function examineClis(env) {
    return Object.entries(cli_facts/* AGENT_CLIS */.iU).map(([adapter, facts]) => {
        const path = (0,which/* which */.K)(facts.binary, env);
        if (!path)
            return (0,checkup/* absent */.G)(adapter, 'not installed', (0,cli_facts/* installCommand */.Je)(facts));
        // opencode's key depends on its model, which only a loopfile says.
        if (adapter === 'opencode' || (0,readiness/* mayHaveCredentials */.qR)(facts, env))
            return (0,checkup.ok)(adapter, path);
        return (0,checkup/* absent */.G)(adapter, `${path}, with no key or login`, (0,readiness/* keyFix */.dd)(facts));
    });
}
/** Says whether each is set, and never what to. */
function examineKeys(env) {
    const alwaysShown = [providers/* HOSTS */.k.anthropic, providers/* HOSTS */.k.openai, providers/* HOSTS */.k.google].map(({ keyVariable }) => keyVariable);
    const known = [
        ...Object.values(providers/* HOSTS */.k).map(({ keyVariable }) => keyVariable),
        ...Object.values(cli_facts/* AGENT_CLIS */.iU).flatMap(({ keyVariables }) => keyVariables),
    ];
    return (0,lists/* unique */.A)(known).flatMap((name) => {
        if (env[name]?.trim())
            return (0,checkup.ok)(name, 'set');
        return alwaysShown.includes(name) ? (0,checkup/* absent */.G)(name, 'not set') : [];
    });
}

;// CONCATENATED MODULE: ./src/scaffold/doctor/doctor.ts









const TITLES = {
    tools: 'Tools',
    agents: 'Agent CLIs (the built-in agent needs none, only a key)',
    keys: 'Keys',
    loop: 'This loop',
};
const MARKS = { ok: '✓', absent: '-', problem: '✗' };
/** Never throws for what it finds: that is its result. */
async function diagnose(request) {
    const { env, stateDir } = request;
    return {
        tools: examineTools(env, stateDir),
        agents: examineClis(env),
        keys: examineKeys(env),
        loop: await examineLoopfile(request),
    };
}
async function examineLoopfile({ cwd, env, file }) {
    try {
        const { loop, path } = await (0,load/* loadLoop */.tt)({ cwd, path: file, allowMissingInputs: true });
        const redact = (0,text_redact/* redactor */.$)((0,environments/* environmentsFor */.SL)(loop, env).secrets());
        const checkups = await (0,doctor_loop/* examineLoop */._)(loop, cwd, env);
        return [
            (0,checkup.ok)('loopfile', path),
            ...checkups.map((checkup) => ({
                ...checkup,
                detail: redact(checkup.detail),
                fix: checkup.fix && redact(checkup.fix),
            })),
        ];
    }
    catch (error) {
        const { code, message } = (0,system/* asRefusal */.Zd)(error);
        if (code === 'no-loopfile' && file === undefined) {
            return [(0,checkup/* absent */.G)('loopfile', 'none here', 'Write one with `loopseal init`.')];
        }
        return [(0,checkup/* problem */.C)('loopfile', 'cannot be used', message)];
    }
}
function problemsIn(diagnosis) {
    return Object.values(diagnosis)
        .flat()
        .filter(({ status }) => status === 'problem').length;
}
function renderDiagnosis(diagnosis) {
    const sections = Object.keys(TITLES).map((key) => [TITLES[key], ...checkupLines(diagnosis[key])].join('\n'));
    const count = problemsIn(diagnosis);
    return [
        ...sections,
        count === 0 ? 'No problems found.' : `${(0,format/* plural */.LS)(count, 'problem')} to fix.`,
    ].join('\n\n');
}
function checkupLines(checkups) {
    const rows = checkups.flatMap(({ name, status, detail, fix }) => [
        [`  ${MARKS[status]} ${name}`, detail],
        ...(fix?.split('\n') ?? []).map((line) => ['', line]),
    ]);
    return (0,columns/* aligned */.b)(rows);
}

;// CONCATENATED MODULE: ./src/cli/commands/doctor.ts

const doctor = {
    define(command) {
        command.argument('[file]', 'the loopfile whose agents and commands to check');
    },
    async run([file], _flags, { cwd, env, stateDir }) {
        const diagnosis = await diagnose({ cwd, env, stateDir, file });
        return {
            json: { problems: problemsIn(diagnosis), ...diagnosis },
            text: renderDiagnosis(diagnosis),
        };
    },
};
/* harmony default export */ const commands_doctor = (doctor);


/***/ }),

/***/ 49823:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ readStored),
/* harmony export */   y: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

/** A file that a person or another program wrote, less its byte-order mark. */
const readText = (file) => new TextDecoder().decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file));
/** A JSON file that loopseal wrote itself, or `undefined` while there is none. */
const readStored = (file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8')) : undefined;


/***/ }),

/***/ 65728:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Dj: () => (/* binding */ withDownstream),
/* harmony export */   Sq: () => (/* binding */ withUpstream),
/* harmony export */   cQ: () => (/* binding */ graphOf),
/* harmony export */   u_: () => (/* binding */ gateAfter)
/* harmony export */ });
/* harmony import */ var _values_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57327);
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
function analyse(nodes) {
    const graph = link(nodes);
    const regions = regionsOf(graph, nodes);
    for (const place of graph.values()) {
        const { node } = place;
        if (node.role === 'synthesizer')
            place.writes = regions.beforeCheck.has(node.id);
        if ((0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isCheck */ .ne)(node))
            Object.assign(place, classifyCheck(graph, place, regions));
    }
    return graph;
}
/** Gives each node what follows from the edges before it. */
function link(nodes) {
    const graph = new Map();
    for (const node of nodes) {
        const before = node.after.map((id) => placeOf(graph, id));
        for (const place of before)
            place.followers.push(node.id);
        graph.set(node.id, {
            node,
            wave: Math.max(-1, ...before.map((place) => place.wave)) + 1,
            followers: [],
            follows: throughChecks(graph, node.after),
            concerns: [],
            checksPlan: false,
            final: false,
            writes: node.role === 'executor',
        });
    }
    return graph;
}
/** Each of `ids`, or in place of a check, what that follows. */
function throughChecks(graph, ids) {
    const places = ids.map((id) => placeOf(graph, id));
    return (0,_values_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .A)(places.flatMap(({ node, follows }) => ((0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isCheck */ .ne)(node) ? follows : node.id)));
}
function regionsOf(graph, nodes) {
    const executors = nodes.filter(({ role }) => role === 'executor').map(({ id }) => id);
    const checks = nodes.filter(_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isCheck */ .ne).map(({ id }) => id);
    const beforeWork = withUpstream(graph, executors);
    const authors = new Map();
    for (const { id, role, after } of nodes) {
        const isAuthor = role === 'executor' || role === 'planner';
        authors.set(id, isAuthor ? [id] : (0,_values_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .A)(after.flatMap((other) => authors.get(other) ?? [])));
    }
    return {
        beforeWork,
        afterWork: withDownstream(graph, executors),
        beforeCheck: withUpstream(graph, checks),
        lastExecutors: executors.filter((id) => !placeOf(graph, id).followers.some((next) => beforeWork.has(next))),
        authors,
    };
}
function classifyCheck(graph, { node, follows }, { beforeWork, afterWork, lastExecutors, authors }) {
    const isPlanner = (id) => placeOf(graph, id).node.role === 'planner';
    const precedesWork = beforeWork.has(node.id);
    const followsWork = afterWork.has(node.id);
    const named = (0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isReviewer */ .qn)(node) ? node.of : [];
    const subjects = named.length > 0 ? throughChecks(graph, named) : (authors.get(node.id) ?? []);
    // A plan may rest on earlier work, such as a survey, and still come before the work it plans.
    const precedesPlannedWork = !followsWork || (precedesWork && follows.every(isPlanner));
    // A tester beside the work has nothing to say about the plan that it happens to follow.
    const mayJudgePlan = node.role !== 'tester' || precedesWork;
    const checksPlan = precedesPlannedWork && mayJudgePlan && subjects.some(isPlanner);
    const final = !precedesWork && !(checksPlan && (0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isReviewer */ .qn)(node));
    const isBesideWork = final && !checksPlan && !followsWork;
    return { checksPlan, final, concerns: isBesideWork ? lastExecutors : subjects };
}


/***/ }),

/***/ 96624:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AN: () => (/* binding */ inputText),
/* harmony export */   GS: () => (/* binding */ fill),
/* harmony export */   LO: () => (/* binding */ inputVariable),
/* harmony export */   Qf: () => (/* binding */ placeholdersIn),
/* harmony export */   e8: () => (/* binding */ fillNode),
/* harmony export */   m_: () => (/* binding */ placeholderValues)
/* harmony export */ });
const PLACEHOLDER = /\{\{\s*inputs\.([\w-]+)\s*\}\}/g;
function placeholdersIn(text = '') {
    return [...text.matchAll(PLACEHOLDER)].map(([, name = '']) => name);
}
/** An input's value as a prompt or a command gets it. */
const inputText = (value) => typeof value === 'string' ? value : JSON.stringify(value);
/** The variable in which commands get an input. */
const inputVariable = (name) => `LOOPSEAL_INPUT_${name.toUpperCase().replaceAll('-', '_')}`;
/** What each placeholder stands for. An optional input that has no value is blank. */
function placeholderValues({ inputs, inputValues, }) {
    const optional = Object.keys(inputs).filter((name) => inputs[name]?.required === false);
    return { ...Object.fromEntries(optional.map((name) => [name, ''])), ...inputValues };
}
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
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
        'ANTHROPIC_CUSTOM_HEADERS',
        'ANTHROPIC_FOUNDRY_API_KEY',
        'ANTHROPIC_FOUNDRY_AUTH_TOKEN',
        'ANTHROPIC_IDENTITY_TOKEN',
        'ANTHROPIC_IDENTITY_TOKEN_FILE',
        'CLAUDE_CODE_OAUTH_TOKEN',
        'CLAUDE_CODE_OAUTH_REFRESH_TOKEN',
        ...BEDROCK,
        ...VERTEX,
    ],
    openai: ['OPENAI_API_KEY', 'CODEX_API_KEY', 'CODEX_ACCESS_TOKEN', 'AZURE_OPENAI_API_KEY'],
    google: ['GEMINI_API_KEY', 'GOOGLE_API_KEY', 'GOOGLE_GENERATIVE_AI_API_KEY', ...VERTEX],
    copilot: [
        'COPILOT_GITHUB_TOKEN',
        'COPILOT_PROVIDER_API_KEY',
        'COPILOT_PROVIDER_BEARER_TOKEN',
        'COPILOT_PROVIDER_HEADERS',
    ],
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
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ ChildEnvironments),
/* harmony export */   r: () => (/* binding */ referencedName)
/* harmony export */ });
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15299);
/* harmony import */ var _credentials_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17343);


/** No process works without these, so reading one as `$NAME` does not make it private. */
const COMMON = new Set(['PATH', 'HOME', 'USER', 'SHELL', 'LANG', 'TMPDIR', 'PWD', 'CI']);
/** A shorter token, such as a stand-in's `x`, is found inside innocent values by chance. */
const MIN_TOKEN_LENGTH = 8;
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
        const inherited = Object.entries(this.job).filter(([name]) => !this.belongsToGitHub(name) && (granted.has(name) || !this.isPrivate(name)));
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
        if (this.belongsToGitHub(name)) {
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
    belongsToGitHub(name) {
        const value = this.job[name] ?? '';
        const holdsToken = this.gitHubTokens.some((token) => token.length < MIN_TOKEN_LENGTH ? value === token : value.includes(token));
        return (0,_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .isGitHubToken */ .JJ)(name) || (0,_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .isRunnerVariable */ .Rx)(name) || holdsToken;
    }
    valuesOf(matches) {
        return Object.entries(this.job).flatMap(([name, value]) => value && matches(name) ? [value] : []);
    }
}


/***/ }),

/***/ 64848:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BJ: () => (/* binding */ declaredEnvs),
/* harmony export */   SL: () => (/* binding */ environmentsFor),
/* harmony export */   kN: () => (/* binding */ inputVariables),
/* harmony export */   sD: () => (/* binding */ redactorFor),
/* harmony export */   zz: () => (/* binding */ commandEnv)
/* harmony export */ });
/* harmony import */ var _loopfile_inputs_placeholders_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96624);
/* harmony import */ var _process_environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69304);
/* harmony import */ var _text_redact_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53326);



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
/** The environment of a command from the loopfile, which declares `own`. */
function commandEnv(loop, job, own) {
    return { ...inputVariables(loop), ...environmentsFor(loop, job).for(own) };
}
const redactorFor = (loop, job) => (0,_text_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .redactor */ .$)(environmentsFor(loop, job).secrets());


/***/ }),

/***/ 20011:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
/** `a, b, c and 4 more`, on one line even if a file's name has a line break in it. */
function shortList(items, max = 8) {
    const shown = items.slice(0, max).join(', ').replaceAll('\n', '\\n');
    return items.length > max ? `${shown} and ${items.length - max} more` : shown;
}
const shortHash = (hash) => hash.slice(0, 12);


/***/ }),

/***/ 60613:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ nearest)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

/** The candidate that `word` is probably a misspelling of. */
function nearest(word, candidates) {
    if (candidates.length === 0)
        return undefined;
    const best = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(word, candidates);
    return (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(word, best) <= Math.max(2, word.length / 3) ? best : undefined;
}


/***/ }),

/***/ 53326:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ redactor)
/* harmony export */ });
/* harmony import */ var _values_lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57327);

/** Shorter values, such as `true` or a port, would blank ordinary words. */
const MIN_SECRET_LENGTH = 8;
/** Blanks each secret as it is, line by line, and as JSON, a URL or base64 would spell it. */
function redactor(secrets) {
    const spellings = secrets
        .filter((secret) => secret.length >= MIN_SECRET_LENGTH)
        .flatMap((secret) => [
        secret,
        ...secret.split('\n').map((line) => line.trim()),
        JSON.stringify(secret).slice(1, -1),
        encodeURIComponent(secret),
        Buffer.from(secret).toString('base64').replace(/=+$/, ''),
    ])
        .filter((spelling) => spelling.length >= MIN_SECRET_LENGTH);
    const longestFirst = (0,_values_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .A)(spellings).sort((a, b) => b.length - a.length);
    return (text) => longestFirst.reduce((rest, secret) => rest.replaceAll(secret, '***'), text);
}


/***/ }),

/***/ 23377:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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

/***/ 57327:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ unique),
/* harmony export */   X: () => (/* binding */ sumOf)
/* harmony export */ });
function sumOf(items, amount) {
    return items.reduce((sum, item) => sum + amount(item), 0);
}
function unique(items) {
    return [...new Set(items)];
}


/***/ }),

/***/ 48276:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ tryParseJson),
/* harmony export */   u: () => (/* binding */ isRecord)
/* harmony export */ });
function isRecord(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
/** For text that may be anything: what is not JSON holds nothing. */
function tryParseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 56261:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _L: () => (/* binding */ SECOND_MS),
/* harmony export */   iQ: () => (/* binding */ HOUR_MS),
/* harmony export */   kg: () => (/* binding */ MINUTE_MS),
/* harmony export */   sO: () => (/* binding */ DAY_MS)
/* harmony export */ });
const SECOND_MS = 1000;
const MINUTE_MS = 60 * SECOND_MS;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;


/***/ })

};
