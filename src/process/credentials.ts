export type Provider = 'anthropic' | 'openai' | 'google' | 'copilot' | 'other';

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
export const MODEL_CREDENTIALS: Record<Provider, readonly string[]> = {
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

export const isModelCredential = (name: string): boolean => ALL_MODEL_CREDENTIALS.has(name);

export function isGitHubToken(name: string): boolean {
  return /^((GITHUB|GH)_(\w+_)?(TOKEN|PAT)|ACTIONS_\w+_TOKEN|INPUT_(GITHUB|PUSH)-TOKEN)$/.test(
    name,
  );
}

/** What lets a process act as the step: its inputs, its state and the runner's command files. */
export function isRunnerVariable(name: string): boolean {
  return /^((INPUT|ACTIONS|STATE)_.*|GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)|LOOPSEAL_LEDGER_KEY)$/.test(
    name,
  );
}
