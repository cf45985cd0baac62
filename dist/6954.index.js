export const id = 6954;
export const ids = [6954];
export const modules = {

/***/ 16954:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   resolveStateDir: () => (/* binding */ resolveStateDir)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var env_paths__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3551);


/** Where runs are kept: the flag, the variable, or else the platform's place for state. */
function resolveStateDir(flag, env) {
    const paths = (0,env_paths__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)('loopseal', { suffix: '' });
    // On Linux, `log` is the XDG state directory.
    const platformDefault = process.platform === 'linux' ? paths.log : paths.data;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)([flag, env.LOOPSEAL_STATE_DIR].find(Boolean) ?? platformDefault);
}


/***/ }),

/***/ 3551:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ envPaths)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_process__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1708);




const homedir = node_os__WEBPACK_IMPORTED_MODULE_1__.homedir();
const tmpdir = node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir();
const {env} = node_process__WEBPACK_IMPORTED_MODULE_2__;

const macos = name => {
	const library = node_path__WEBPACK_IMPORTED_MODULE_0__.join(homedir, 'Library');

	return {
		data: node_path__WEBPACK_IMPORTED_MODULE_0__.join(library, 'Application Support', name),
		config: node_path__WEBPACK_IMPORTED_MODULE_0__.join(library, 'Preferences', name),
		cache: node_path__WEBPACK_IMPORTED_MODULE_0__.join(library, 'Caches', name),
		log: node_path__WEBPACK_IMPORTED_MODULE_0__.join(library, 'Logs', name),
		temp: node_path__WEBPACK_IMPORTED_MODULE_0__.join(tmpdir, name),
	};
};

const windows = name => {
	const appData = env.APPDATA || node_path__WEBPACK_IMPORTED_MODULE_0__.join(homedir, 'AppData', 'Roaming');
	const localAppData = env.LOCALAPPDATA || node_path__WEBPACK_IMPORTED_MODULE_0__.join(homedir, 'AppData', 'Local');

	return {
		// Data/config/cache/log are invented by me as Windows isn't opinionated about this
		data: node_path__WEBPACK_IMPORTED_MODULE_0__.join(localAppData, name, 'Data'),
		config: node_path__WEBPACK_IMPORTED_MODULE_0__.join(appData, name, 'Config'),
		cache: node_path__WEBPACK_IMPORTED_MODULE_0__.join(localAppData, name, 'Cache'),
		log: node_path__WEBPACK_IMPORTED_MODULE_0__.join(localAppData, name, 'Log'),
		temp: node_path__WEBPACK_IMPORTED_MODULE_0__.join(tmpdir, name),
	};
};

// https://specifications.freedesktop.org/basedir-spec/basedir-spec-latest.html
const linux = name => {
	const username = node_path__WEBPACK_IMPORTED_MODULE_0__.basename(homedir);

	return {
		data: node_path__WEBPACK_IMPORTED_MODULE_0__.join(env.XDG_DATA_HOME || node_path__WEBPACK_IMPORTED_MODULE_0__.join(homedir, '.local', 'share'), name),
		config: node_path__WEBPACK_IMPORTED_MODULE_0__.join(env.XDG_CONFIG_HOME || node_path__WEBPACK_IMPORTED_MODULE_0__.join(homedir, '.config'), name),
		cache: node_path__WEBPACK_IMPORTED_MODULE_0__.join(env.XDG_CACHE_HOME || node_path__WEBPACK_IMPORTED_MODULE_0__.join(homedir, '.cache'), name),
		// https://wiki.debian.org/XDGBaseDirectorySpecification#state
		log: node_path__WEBPACK_IMPORTED_MODULE_0__.join(env.XDG_STATE_HOME || node_path__WEBPACK_IMPORTED_MODULE_0__.join(homedir, '.local', 'state'), name),
		temp: node_path__WEBPACK_IMPORTED_MODULE_0__.join(tmpdir, username, name),
	};
};

function envPaths(name, {suffix = 'nodejs'} = {}) {
	if (typeof name !== 'string') {
		throw new TypeError(`Expected a string, got ${typeof name}`);
	}

	if (suffix) {
		// Add suffix to prevent possible conflict with native apps
		name += `-${suffix}`;
	}

	if (node_process__WEBPACK_IMPORTED_MODULE_2__.platform === 'darwin') {
		return macos(name);
	}

	if (node_process__WEBPACK_IMPORTED_MODULE_2__.platform === 'win32') {
		return windows(name);
	}

	return linux(name);
}


/***/ })

};
