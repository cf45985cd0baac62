export const SETTINGS_FILE = '.loopseal/scan.yml';
export const BASELINE_FILE = '.loopseal/scan-baseline.json';
export const SUPPRESSIONS_FILE = '.loopseal/suppressions.yml';

/** Each can silence a finding, so no agent may change them. Relative to the repository's root. */
export const SCAN_FILES = [SETTINGS_FILE, BASELINE_FILE, SUPPRESSIONS_FILE];
