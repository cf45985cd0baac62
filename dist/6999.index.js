export const id = 6999;
export const ids = [1916,6999];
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

/***/ 36999:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SKILL_FOLDERS: () => (/* binding */ SKILL_FOLDERS),
/* harmony export */   installedSkills: () => (/* binding */ installedSkills),
/* harmony export */   readSkill: () => (/* binding */ readSkill),
/* harmony export */   skillsIn: () => (/* binding */ skillsIn),
/* harmony export */   skillsOf: () => (/* binding */ skillsOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15299);
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60613);
/* harmony import */ var _checkout_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43652);
/* harmony import */ var _skill_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27008);






/** Of two skills with one name, the one in the earlier folder is used. */
const SKILL_FOLDERS = ['.loopseal/skills', '.agents/skills', '.claude/skills'];
/** The skill in a folder, if it has a SKILL.md that lies within `root`. */
function readSkill(folder, root) {
    const text = (0,_checkout_js__WEBPACK_IMPORTED_MODULE_4__/* .readInside */ .xO)(root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _skill_js__WEBPACK_IMPORTED_MODULE_5__/* .SKILL_FILE */ .LF));
    return text === undefined ? undefined : { folder, ...(0,_skill_js__WEBPACK_IMPORTED_MODULE_5__/* .parseSkill */ .vv)(text, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(folder)) };
}
function skillsIn(parent, root = parent) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(parent) || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(parent).isDirectory())
        return [];
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(parent)
        .sort()
        .flatMap((name) => readSkill((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(parent, name), root) ?? []);
}
function installedSkills(checkout) {
    const found = (0,_checkout_js__WEBPACK_IMPORTED_MODULE_4__/* .foldersUpwards */ .Qs)(checkout).flatMap((folder) => SKILL_FOLDERS.flatMap((name) => skillsIn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), checkout.root)));
    return found.filter((skill) => found.find(({ name }) => name === skill.name) === skill);
}
/** The skills that an agent names. */
function skillsOf(agent, checkout) {
    const installed = installedSkills(checkout);
    return agent.skills.map((name) => {
        const skill = installed.find((one) => one.name === name || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(one.folder) === name);
        const refuse = (code, problem) => {
            throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P(code, `Agent "${agent.name}" names the skill "${name}", ${problem}`);
        };
        if (!skill) {
            return refuse('unknown-skill', `which is not installed. ${fixFor(name, installed)}`);
        }
        // A file in UTF-16 reads as text with a NUL between its letters.
        if ((skill.description || skill.body) && !skill.body.includes('\0'))
            return skill;
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(skill.folder, _skill_js__WEBPACK_IMPORTED_MODULE_5__/* .SKILL_FILE */ .LF);
        return refuse('unreadable-skill', `but ${file} is empty or is not UTF-8. Save it as UTF-8 text.`);
    });
}
function fixFor(missing, installed) {
    const names = installed.map(({ name }) => name);
    const meant = (0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_3__/* .nearest */ .p)(missing, names);
    if (meant)
        return `Did you mean "${meant}"?`;
    return `Put its ${_skill_js__WEBPACK_IMPORTED_MODULE_5__/* .SKILL_FILE */ .LF} in ${SKILL_FOLDERS[0]}/${missing}/ or, if it is in quarantine, run \`loopseal skills promote ${missing}\`.`;
}


/***/ }),

/***/ 27008:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LF: () => (/* binding */ SKILL_FILE),
/* harmony export */   jz: () => (/* binding */ isSkillName),
/* harmony export */   vv: () => (/* binding */ parseSkill)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60287);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23377);



const SKILL_FILE = 'SKILL.md';
const FRONT_MATTER = /^---[ \t]*\n((?:.*\n)*?)---[ \t]*(?:\n|$)/;
const MAX_DESCRIPTION = 1024;
/** A name becomes a folder, so it cannot be a path. */
const isSkillName = (name) => /^\w[\w.-]{0,63}$/.test(name);
/** Reads a SKILL.md. Where it gives none, `folderName` is the name and its first line the summary. */
function parseSkill(source, folderName) {
    const text = source.replace(/\r\n?/g, '\n').trimStart();
    const [header = '', front = ''] = FRONT_MATTER.exec(text) ?? [];
    const body = text.slice(header.length).trim();
    const name = field(front, 'name')?.trim() ?? '';
    const [firstLine = ''] = body.split('\n', 1);
    const summary = field(front, 'description') ?? firstLine.replace(/^#+/, '');
    return {
        name: isSkillName(name) ? name : folderName,
        description: (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)((0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .w)(summary), MAX_DESCRIPTION),
        body,
    };
}
function field(front, key) {
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(front);
    // Authors write `description: Use when: ...`, which is not YAML but is clear enough.
    if (document.errors.length > 0)
        return new RegExp(`^${key}:(.+)$`, 'm').exec(front)?.[1];
    const value = document.get(key);
    return typeof value === 'string' ? value : undefined;
}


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


/***/ })

};
